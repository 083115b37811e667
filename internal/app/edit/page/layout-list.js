// The template's parts as a tree, in the order in which they are drawn.
import { arrange, fill, kept, make } from './dom.js';
import { icon } from './layout-shapes.js';

/** @typedef {import('./layout.js').Part} Part */

/** @param {Part} part */
function stateOf(part) {
  if (part.hidden) return 'hidden';
  if (part.boxes.length > 1) return `× ${part.boxes.length}`;
  return part.locks.all && part.parent ? 'locked' : '';
}

export class PartList {
  element = make('ul', { className: 'parts', role: 'tree', ariaLabel: 'Elements', tabIndex: 0 });
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  /** @type {Part[]} */
  #parts = [];
  #chosen = '';
  #editor;
  /** @type {Part | undefined} */
  #carried;

  /** @param {import('./layout.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.element.onkeydown = event => this.#onKey(event);
    this.element.onpointerleave = () => editor.hover(undefined);
  }

  /**
   * @param {Part[]} parts
   * @param {string} chosen
   */
  show(parts, chosen) {
    const hasMoved = chosen !== this.#chosen;
    this.#parts = parts;
    this.#chosen = chosen;
    arrange(this.element, parts.map(part => this.#row(part)));
    this.element.setAttribute('aria-activedescendant', `part-${chosen}`);
    if (hasMoved) this.#rows.get(chosen)?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {Part} part */
  #row(part) {
    const row = kept(this.#rows, part.key, () => make('li', { id: `part-${part.key}`, role: 'treeitem' }));
    const depth = part.parent ? part.key.split('.').length / 2 : 0;
    const isDrawn = part.boxes.length > 0;
    row.className = isDrawn ? '' : 'absent';
    row.title = isDrawn || part.hidden ? part.name : `${part.name} is not on this card`;
    row.ariaLevel = String(depth + 1);
    row.ariaSelected = String(part.key === this.#chosen);
    row.style.setProperty('--depth', String(depth));
    fill(row, icon(part.kind), make('bdi', {}, part.name), make('small', {}, stateOf(part)));
    row.onclick = () => this.#editor.choose(part.key);
    row.onpointerenter = () => this.#editor.hover(part);
    this.#letCarry(row, part);
    return row;
  }

  /**
   * A row that is dropped on a sibling takes its place.
   * @param {HTMLElement} row
   * @param {Part} part
   */
  #letCarry(row, part) {
    const siblings = this.#parts.filter(other => other.parent === part.parent && other.list === part.list);
    row.draggable = siblings.length > 1;
    row.ondragstart = () => {
      this.#carried = part;
    };
    row.ondragover = event => {
      const from = this.#carried ? siblings.indexOf(this.#carried) : -1;
      if (from < 0 || this.#carried === part) return;
      event.preventDefault();
      row.dataset.drop = from < siblings.indexOf(part) ? 'after' : 'before';
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondrop = event => {
      event.preventDefault();
      delete row.dataset.drop;
      const element = this.#carried?.key ?? '';
      void this.#editor.act(() => ({ element, action: 'reorder', to: siblings.indexOf(part) }));
    };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const parts = this.#parts;
    const at = parts.findIndex(part => part.key === this.#chosen);
    /** @type {Record<string, string | undefined>} */
    const targets = {
      ArrowUp: parts[at - 1]?.key,
      ArrowDown: parts[at + 1]?.key,
      ArrowLeft: parts[at]?.parent,
      ArrowRight: parts.find(part => part.parent === this.#chosen)?.key,
      Home: parts[0]?.key,
      End: parts.at(-1)?.key,
    };
    if (!Object.hasOwn(targets, event.key)) return;
    event.preventDefault();
    this.#editor.choose(targets[event.key] || this.#chosen);
  }
}
