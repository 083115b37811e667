// The Layout tab: a template, edited on one of its cards. Each edit is tried on the server before it is saved.
import { button, fill, make, offer, takesText, toast } from './dom.js';
import { FitStrip } from './layout-fit.js';
import { holdsOthers, PartForm } from './layout-form.js';
import { added, isStill, still } from './layout-geometry.js';
import { PartList } from './layout-list.js';
import { icon } from './layout-shapes.js';
import { Stage } from './layout-stage.js';
import { look, save } from './outbox.js';
import { go, placed, remember } from './place.js';
import { ask, coalesced, messageOf, pause, Refusal } from './server.js';

/** @typedef {import('./layout-geometry.js').Box} Box */
/** @typedef {import('./layout-geometry.js').Shift} Shift */

/**
 * The template or one of its elements, as layouts.Element describes it.
 * @typedef {object} Part
 * @property {string} key
 * @property {string} parent its key; the template has none
 * @property {'' | 'elements' | 'row' | 'column'} list
 * @property {string} name
 * @property {string} kind
 * @property {string} unit
 * @property {boolean} hidden
 * @property {Box[]} boxes
 * @property {Box} room
 * @property {Record<string, {text: string, overriding?: boolean}>} keys
 * @property {Record<string, string>} shown
 * @property {Record<string, string | undefined>} locks
 */

/** @typedef {{id: string, title: string, faces: import('./picture.js').Face[], faults: import('./faults.js').Fault[]}} Card */
/** @typedef {{fields: string[], fonts: string[], pictures: string[], palette: Record<string, string>}} Offers */
/** @typedef {{element: string, action: string, key?: string, text?: string, by?: Shift, to?: number, run?: string}} Edit those in a row with one run are undone together */
/** @typedef {{chosen: string, remark?: string}} Outcome */

/**
 * @typedef {object} View
 * @property {{id: string, title: string}[]} components
 * @property {string} component
 * @property {string[]} pieces
 * @property {Card} card
 * @property {number} face
 * @property {{file: string, builtin?: string, elements: Part[]} | null} template
 * @property {Offers} offers
 * @property {Outcome} outcome
 */

/** @typedef {LayoutTab} Editor */

const kinds = ['text', 'picture', 'icon', 'rectangle', 'circle', 'line'];
const zooms = [1, 1.5, 2, 3, 4];
/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How long a drag or typing must rest before all cards are tried, in milliseconds. */
const rest = 120;

/** @type {(kind: string, title: string, onclick: () => void) => HTMLButtonElement} */
const tool = (kind, title, onclick) => make('button', { type: 'button', className: 'quiet', title, ariaLabel: title, onclick }, icon(kind));

/** @param {string} word */
const capital = word => word[0].toUpperCase() + word.slice(1);

class LayoutTab {
  #stage = new Stage(this);
  #list = new PartList(this);
  #form = new PartForm(this);
  #strip = new FitStrip((component, piece) => this.#visit({ component, piece }));
  #components = make('select', { ariaLabel: 'Component', onchange: () => this.#visit({ component: this.#components.value, piece: '', face: '' }) });
  #pieces = make('select', { ariaLabel: 'Card', title: 'Page Up and Page Down', onchange: () => this.#visit({ piece: this.#pieces.value }) });
  #faces = make('div', { className: 'switch', role: 'group', ariaLabel: 'Face' });
  #adders = make('div', { className: 'adders', role: 'group', ariaLabel: 'Add' }, ...kinds.map(kind => this.#adder(kind)));
  #zoom = make('select', { className: 'end', ariaLabel: 'Zoom', onchange: () => this.#stage.zoom(Number(this.#zoom.value)) });
  #tools = [
    tool('up', 'Earlier, and behind (Alt+↑)', () => this.#reorder(-1)),
    tool('down', 'Later, and in front (Alt+↓)', () => this.#reorder(1)),
    tool('copy', 'Copy (Ctrl+D)', () => this.#toChosen({ action: 'copy' })),
    tool('remove', 'Delete (Del)', () => this.#toChosen({ action: 'remove' })),
  ];
  #home = make('p', { className: 'home soft' });
  #empty = make('p', { className: 'empty', hidden: true }, 'This game has nothing to lay out yet.');
  #bar = make('div', { className: 'bar' }, this.#components, this.#pieces, this.#faces, this.#adders, this.#zoom);
  #panes = make('div', { className: 'panes' },
    make('aside', { className: 'outline' }, make('div', { className: 'tools' }, make('h3', {}, 'Elements'), ...this.#tools), this.#list.element, this.#home),
    make('div', { className: 'middle' }, this.#stage.element, this.#strip.element),
    this.#form.element);

  /** @type {View | null} */
  #view = null;
  /** @type {import('./server.js').Seen} */
  #seen = {};
  #chosen = 'card';
  #shown = 0; // views so far, by which a late answer knows that it is late
  #acting = Promise.resolve(true);
  #unsaved = 0;
  #nudged = still;
  /** @type {{edit: Edit, refused?: (why: string) => void} | undefined} */
  #previewing;
  #fitting = new AbortController();

  /** @param {HTMLElement} element */
  constructor(element) {
    offer(this.#zoom, zooms.map(zoom => ({ value: String(zoom), title: zoom === 1 ? 'Whole' : `${zoom} ×` })), '1');
    fill(element, this.#bar, this.#panes, this.#empty);
    element.onkeydown = event => this.#onKey(event);
  }

  get #parts() {
    return this.#view?.template?.elements ?? [];
  }

  get #part() {
    return this.#parts.find(part => part.key === this.#chosen);
  }

  /** The card in sight, which an edit is made on. */
  get #place() {
    const view = this.#view;
    return { component: view?.component, piece: view?.card.id, face: view?.card.faces[view.face]?.name };
  }

  async refresh() {
    /** @type {import('./server.js').Answer<View | null>} */
    const { result, seen } = await look('layout', { component: placed('component'), piece: placed('piece'), face: placed('face') });
    if (this.#unsaved > 0) return; // it may be older than what is shown, and the save brings another
    const before = this.#place;
    this.#seen = seen;
    this.#view = result;
    if (before.component !== this.#place.component || before.face !== this.#place.face) this.#chosen = 'card';
    this.#show();
    if (this.#previewing) void this.#tryPreview();
    else void this.#checkFit();
  }

  /** @param {Record<string, string>} place */
  #visit(place) {
    remember(place);
    dispatchEvent(new Event('outdated'));
  }

  #show() {
    const view = this.#view;
    this.#shown++;
    this.#bar.hidden = !view;
    this.#panes.hidden = !view;
    this.#empty.hidden = Boolean(view);
    if (!view) return;
    offer(this.#components, view.components.map(({ id, title }) => ({ value: id, title })), view.component);
    offer(this.#pieces, view.pieces.map(id => ({ value: id, title: id })), view.card.id);
    this.#pieces.hidden = view.pieces.length < 2;
    this.#showFaces(view);
    this.#showHome(view);
    this.#showCard(view);
    this.#strip.mark(`${view.component}/${view.card.id}`);
    this.choose(this.#chosen);
  }

  /** @param {View} view */
  #showFaces({ card: { faces }, face }) {
    const names = faces.map(({ name = '' }) => name);
    if (this.#faces.dataset.names !== names.join()) fill(this.#faces, ...names.map(name => button(capital(name), () => this.#visit({ face: name }))));
    this.#faces.dataset.names = names.join();
    this.#faces.hidden = names.length < 2;
    [...this.#faces.children].forEach((each, i) => each.setAttribute('aria-pressed', String(i === face)));
  }

  /** @param {View} view */
  #showHome({ template }) {
    const { file = '', builtin } = template ?? {};
    if (this.#home.dataset.of === `${file} ${builtin}`) return;
    this.#home.dataset.of = `${file} ${builtin}`;
    if (builtin) fill(this.#home, 'This is the built-in template ', make('b', {}, builtin), `. Your first change makes ${file}, which extends it.`);
    else if (file) fill(this.#home, 'Saved in ', button(file, () => go({ tab: 'files', file }), { className: 'link', title: 'Edit it as text' }));
    else fill(this.#home);
  }

  /** @param {View} view the one in sight, or what an edit would make of it */
  #showCard({ card, face, template }) {
    this.#stage.showFace(card.faces[face]);
    this.#strip.showFaults(card.faults, Boolean(template));
  }

  /** @param {string} key */
  choose(key) {
    this.#chosen = this.#parts.some(part => part.key === key) ? key : 'card';
    const part = this.#part;
    this.#stage.showParts(this.#parts, part);
    this.#list.show(this.#parts, this.#chosen);
    if (this.#view) this.#form.show(part, this.#view.offers, `${this.#view.component} ${this.#view.face}`);
    for (const each of this.#tools) each.disabled = !part?.parent || Boolean(part.locks.all);
    for (const each of this.#adders.querySelectorAll('button')) each.disabled = !part || Boolean(this.#parts[0].locks.all);
    this.#adders.dataset.where = part && holdsOthers(part) && part.boxes.length > 0 ? `Add to ${part.name}` : 'Add';
  }

  /** @param {Part | undefined} part */
  hover(part) {
    this.#stage.hover(part);
  }

  editContent() {
    this.#form.focusContent();
  }

  /**
   * Shows what an edit would do to the card, and to all the others, without saving it.
   * @param {Edit | undefined} edit with none, the card is shown as it is saved
   * @param {(why: string) => void} [refused] is told why the edit cannot be made, or '' if it can
   */
  preview(edit, refused) {
    this.#previewing = edit && { edit, refused };
    void this.#tryPreview();
  }

  #tryPreview = coalesced(async () => {
    await this.#acting;
    const previewing = this.#previewing;
    const shown = this.#shown;
    if (!previewing) {
      if (this.#view) this.#showCard(this.#view);
      void this.#checkFit();
      return;
    }
    this.#fitting.abort();
    try {
      const view = await this.#tried(previewing.edit);
      if (!this.#previewing || shown !== this.#shown) return;
      this.#showCard(view);
      previewing.refused?.('');
      void this.#checkFit(previewing.edit);
    } catch (error) {
      if (error instanceof Refusal && previewing === this.#previewing) previewing.refused?.(messageOf(error));
    }
  });

  /** @param {Edit} edit */
  async #tried(edit) {
    /** @type {import('./server.js').Answer<View>} */
    const { result } = await ask('layout', { with: { ...this.#place, edit }, seen: this.#seen });
    return result;
  }

  /** @param {Edit} [edit] one that is only tried */
  async #checkFit(edit) {
    this.#fitting.abort();
    this.#fitting = new AbortController();
    const { signal } = this.#fitting;
    if (!this.#view) return;
    this.#strip.wait();
    if (edit) await pause(rest);
    try {
      /** @type {import('./server.js').Answer<import('./layout-fit.js').Report>} */
      const { result } = await ask('layout/fit', { with: { ...this.#place, edit }, seen: edit && this.#seen }, signal);
      this.#strip.show(result, this.#view?.face ?? 0);
    } catch (error) {
      if (error instanceof Refusal) toast(messageOf(error)); // the frame tells of a server that is gone
    }
  }

  /**
   * Makes an edit once those before it are done, and tells whether it was saved.
   * @param {() => Edit | undefined} editOf is asked when its turn comes, since the parts' keys change
   * @param {(why: string) => void} [refused]
   */
  act(editOf, refused = toast) {
    this.#previewing = undefined;
    this.#unsaved++;
    this.#acting = this.#acting.then(async () => {
      const edit = editOf();
      const isSaved = edit ? await this.#carryOut(edit, refused) : false;
      this.#unsaved--;
      if (this.#unsaved === 0) dispatchEvent(new Event('outdated'));
      return isSaved;
    });
    return this.#acting;
  }

  /** @type {(edit: Edit, refused: (why: string) => void) => Promise<boolean>} */
  async #carryOut(edit, refused) {
    const place = this.#place;
    this.#fitting.abort();
    try {
      const view = await this.#tried(edit);
      const isSameChoice = edit.element === this.#chosen || edit.action !== 'set';
      if (isSameChoice) this.#chosen = view.outcome.chosen;
      this.#view = view;
      this.#show();
      this.#stage.anticipate(this.#nudged);
    } catch (error) {
      if (error instanceof Refusal && !error.conflict) {
        refused(messageOf(error));
        return false;
      }
      // The outbox keeps the edit while the server is away, and shows a conflict.
    }
    /** @type {import('./server.js').Answer<Outcome> | undefined} */
    const answer = await save({ route: 'layout/edit', with: { ...place, edit }, seen: this.#seen, typed: edit.action === 'set' ? edit.text : undefined, run: edit.run });
    if (answer?.result.remark) toast(answer.result.remark);
    return Boolean(answer);
  }

  /** @param {Omit<Edit, 'element'>} edit */
  #toChosen(edit) {
    void this.act(() => ({ element: this.#chosen, ...edit }));
  }

  /** @param {string} kind */
  #adder(kind) {
    const add = () => {
      this.#toChosen({ action: 'add', text: kind });
      this.#stage.element.focus();
    };
    return make('button', { type: 'button', className: 'quiet', title: `Add ${kind}`, ariaLabel: `Add ${kind}`, onclick: add }, icon(kind), make('span', {}, capital(kind)));
  }

  /** @param {number} way -1 or 1. It passes over the siblings that are not on this card. */
  #reorder(way) {
    void this.act(() => {
      const part = this.#part;
      const siblings = this.#parts.filter(other => other.parent === part?.parent && other.list === part.list);
      let to = siblings.findIndex(other => other === part) + way;
      while (part?.boxes.length && siblings[to]?.boxes.length === 0) to += way;
      return siblings[to] && { element: this.#chosen, action: 'reorder', to };
    });
  }

  /** @type {(way: [number, number], event: KeyboardEvent) => void} Ctrl sizes it, and Shift takes longer steps */
  #nudge([x, y], event) {
    const part = this.#part;
    const sizes = event.ctrlKey || event.metaKey;
    if (!part?.parent) return;
    const isAlongFlow = part.list === (x ? 'row' : 'column');
    if (isAlongFlow && !sizes) return this.#reorder(x + y);
    const lock = part.locks.all ?? part.locks[sizes ? x ? 'width' : 'height' : x ? 'x' : 'y'];
    if (lock) return toast(messageOf(lock));
    const step = event.shiftKey ? 2 : 0.2;
    const by = sizes ? { ...still, width: x * step, height: y * step } : { ...still, x: x * step, y: y * step };
    this.#stage.anticipate(by);
    this.#nudged = added(this.#nudged, by);
    void this.act(() => {
      const all = this.#nudged; // with the keys that came while the last was being saved
      this.#nudged = still;
      return isStill(all) ? undefined : { element: part.key, action: 'shift', by: all, run: `nudging ${part.key}` };
    });
  }

  /** @param {number} way */
  #turnPage(way) {
    const { pieces = [], card } = this.#view ?? {};
    const from = pieces.includes(placed('piece')) ? placed('piece') : card?.id ?? '';
    const piece = pieces[pieces.indexOf(from) + way];
    if (piece) this.#visit({ piece });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.defaultPrevented || event.target instanceof HTMLSelectElement) return;
    const { key } = event;
    const isOnStage = event.target === this.#stage.element;
    const isOnList = event.target === this.#list.element;
    const arrow = arrows[key];
    if (key === 'Escape' && !isOnStage) this.#stage.element.focus();
    else if (takesText(event.target)) return;
    else if (key === 'PageUp' || key === 'PageDown') this.#turnPage(key === 'PageUp' ? -1 : 1);
    else if (!isOnStage && !isOnList) return;
    else if (key === 'Escape') this.#escape();
    else if (key === 'Enter' && isOnList) this.#stage.element.focus();
    else if (key === 'Enter') this.editContent();
    else if (key === 'Delete' || key === 'Backspace') this.#toChosen({ action: 'remove' });
    else if (key.toLowerCase() === 'd' && (event.ctrlKey || event.metaKey)) this.#toChosen({ action: 'copy' });
    else if (arrow?.[1] && event.altKey) this.#reorder(arrow[1]);
    else if (arrow && !event.altKey) this.#nudge(arrow, event);
    else return;
    event.preventDefault();
  }

  #escape() {
    if (!this.#stage.giveUp()) this.choose(this.#part?.parent ?? '');
  }
}

/** @param {HTMLElement} element */
export const open = element => new LayoutTab(element);
