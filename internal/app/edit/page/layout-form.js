// The chosen part's keys as a form.
import { button, fill, make } from './dom.js';
import { Controls } from './layout-controls.js';
import { icon } from './layout-shapes.js';
import { messageOf } from './server.js';

/** @typedef {import('./layout.js').Part} Part */
/** @typedef {import('./layout-controls.js').Control} Control */

const shapes = ['rectangle', 'circle', 'ellipse', 'hexagon', 'diamond', 'triangle', 'star', 'line', 'arrow'];

/** @param {Part} part */
export const holdsOthers = part => ['row', 'column', 'elements'].includes(part.kind);

/**
 * The form's sections for a part, by their headings.
 * @param {Part} part
 * @param {Controls} c
 * @returns {[string, (Control | false)[]][]}
 */
function sectionsOf(part, c) {
  const { kind } = part;
  /** @type {(key: string, label: string, step?: number) => Control} */
  const typed = (key, label, step) => c.labelled(key, label, c.typed(key, { step }), Boolean(step));
  /** @type {(key: string, label: string) => Control} */
  const colour = (key, label) => c.labelled(key, label, c.colour(key, label));
  const isCard = kind === 'card';
  const isFree = part.list === 'elements';
  const isPicture = kind === 'picture' || kind === 'icon';
  const hasType = kind === 'text' || isCard || holdsOthers(part);
  const aligns = kind !== 'elements' && kind !== 'shape' && !isCard;
  return [
    ['Content', [
      (kind === 'text' || isPicture) && c.labelled('', 'Field', c.field(kind)),
      kind === 'text' && c.labelled('text', 'Text', c.typed('text', { lines: true })),
      isPicture && c.labelled(kind, 'Picture', c.typed(kind, { list: 'layout-pictures' })),
      kind === 'picture' && c.labelled('fit', 'Fit', c.choice('fit', () => ['fit', 'fill'], 'fit')),
      kind === 'icon' && colour('color', 'Colour'),
      kind === 'piece' && typed('piece', 'Piece'),
    ]],
    [`Place, in ${part.unit || 'mm'}`, isCard ? [] : [
      isFree && typed('x', 'X', 0.5), isFree && typed('y', 'Y', 0.5),
      typed('width', 'Width', 0.5), typed('height', 'Height', 0.5),
      'right' in part.keys && typed('right', 'Right', 0.5), 'bottom' in part.keys && typed('bottom', 'Bottom', 0.5),
      typed('rotate', 'Turn', 1), !isFree && typed('grow', 'Grow', 1),
    ]],
    ['Type', hasType ? [
      c.labelled('font', 'Font', c.choice('font', offers => ['heading', 'body', ...offers.fonts], 'Inherited')),
      typed('font_size', 'Size', 0.5), typed('min_size', 'Min size', 0.5),
      colour('color', 'Colour'),
      c.labelled('', 'Style', c.anyOf(['bold', 'italic', 'capitals'])),
    ] : []],
    ['Box', [
      aligns && c.labelled('align', 'Across', c.oneOf('align', ['start', 'center', 'end']), true),
      aligns && c.labelled('valign', 'Down', c.oneOf('valign', ['top', 'middle', 'bottom']), true),
      !isCard && c.labelled('shape', 'Shape', c.choice('shape', () => shapes, 'rectangle')),
      isCard ? colour('background', 'Ground') : colour('fill', 'Fill'),
      !isCard && colour('stroke', 'Outline'),
      !isCard && typed('stroke_width', 'Line', 0.1), !isCard && typed('radius', 'Radius', 0.5),
      typed('padding', 'Padding', 0.5), !isCard && typed('opacity', 'Opacity', 0.1),
      (kind === 'row' || kind === 'column' || 'gap' in part.keys) && typed('gap', 'Gap', 0.2),
    ]],
    ['Which cards', isCard ? [] : [typed('if', 'Only if'), typed('repeat', 'Repeat')]],
  ];
}

export class PartForm {
  #head = make('div', { className: 'head' });
  #fields = make('fieldset');
  #lists = make('div', { hidden: true });
  element = make('aside', { className: 'form', ariaLabel: 'The chosen element' }, this.#head, this.#fields, this.#lists);
  /** @type {Control[]} */
  #controls = [];
  #built = '';
  #offered = '';
  #said = '';
  #editor;

  /** @param {import('./layout.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /**
   * @param {Part | undefined} part
   * @param {import('./layout.js').Offers} offers
   * @param {string} where which face of which component it is on
   */
  show(part, offers, where) {
    this.#head.hidden = !part;
    this.#fields.hidden = !part;
    if (!part) return;
    const build = JSON.stringify([where, part.key, part.kind, part.unit, 'right' in part.keys, 'bottom' in part.keys]);
    if (build !== this.#built) this.#build(part);
    this.#built = build;
    this.#fields.disabled = Boolean(part.locks.all);
    this.#showHead(part);
    this.#offer(offers);
    for (const control of this.#controls) control.show(part, offers);
  }

  focusContent() {
    const input = this.#fields.querySelector('textarea, input:not([type=color])');
    if (input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement) input.select();
    if (input instanceof HTMLElement) input.focus();
  }

  /** @param {Part} part */
  #build(part) {
    if (document.activeElement instanceof HTMLElement && this.#fields.contains(document.activeElement)) document.activeElement.blur(); // which saves it
    this.#controls = [];
    fill(this.#fields, ...sectionsOf(part, new Controls(this.#editor, part.key)).map(([heading, listed]) => {
      const controls = listed.filter(control => control !== false);
      this.#controls.push(...controls);
      return controls.length > 0 && make('section', {}, make('h3', {}, heading), ...controls.map(control => control.element));
    }));
  }

  /** @param {Part} part */
  #showHead(part) {
    const { key: element, name, kind, list, locks, boxes } = part;
    /** @type {(label: string, edit: Omit<import('./layout.js').Edit, 'element'>) => HTMLElement} */
    const offered = (label, edit) => button(label, () => this.#editor.act(() => ({ element, ...edit })));
    /** @type {import('./dom.js').Child[]} */
    let about = [];
    if (locks.all) about = [messageOf(locks.all)];
    else if (part.hidden) about = ['It is hidden on every card.', offered('Show it', { action: 'show' })];
    else if (boxes.length === 0) about = ['It is not on this card. To see it, choose one that has it.'];
    else if (list === 'row' || list === 'column') about = [`Its ${list} places it, and makes room as texts grow.`, !locks.free && offered('Place freely', { action: 'free' })];
    else if (boxes.length > 1) about = ['It is repeated: a change to one changes all.'];
    const said = JSON.stringify([element, name, kind, about.map(each => each instanceof Node ? each.textContent : each)]);
    if (said === this.#said) return; // a button keeps its focus
    this.#said = said;
    fill(this.#head,
      make('h2', {}, icon(kind), make('bdi', {}, name)),
      about.length > 0 && make('p', { className: 'soft' }, make('span', {}, about[0]), about[1]));
  }

  /** @param {import('./layout.js').Offers} offers */
  #offer({ pictures, palette }) {
    const offered = JSON.stringify([pictures, palette]);
    if (offered === this.#offered) return;
    this.#offered = offered;
    /** @type {(id: string, values: string[]) => HTMLElement} */
    const list = (id, values) => make('datalist', { id }, ...[...new Set(values)].map(value => make('option', { value })));
    fill(this.#lists, list('layout-pictures', pictures), list('layout-colours', [...Object.keys(palette), 'white', 'black', 'none']), list('layout-swatches', Object.values(palette)));
  }
}
