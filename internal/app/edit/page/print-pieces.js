// A choice of pieces to print, each with its number of copies.
import { button, fill, make } from './dom.js';
import { look } from './outbox.js';
import { messageOf } from './server.js';

/** @typedef {{id: string, title: string, copies: number}} Piece */

export class PieceChooser {
  /** @type {Map<string, number>} by component/id */
  #copies = new Map();
  #listed = '';
  #changed;
  element = make('div', { className: 'stack chooser' });

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** As --pieces takes them. */
  chosen() {
    return [...this.#copies].filter(([, copies]) => copies > 0).map(([name, copies]) => `${name}=${copies}`);
  }

  /** @param {import('./cards.js').Component[]} components */
  offer(components) {
    if (JSON.stringify(components) === this.#listed) return;
    this.#listed = JSON.stringify(components);
    fill(this.element, ...components.map(({ id, title }) => {
      const list = make('div', { className: 'stack' });
      const fold = make('details', { ontoggle: () => fold.open && this.#list(id, list) }, make('summary', { dir: 'auto' }, title), list);
      return fold;
    }));
  }

  /**
   * @param {string} component
   * @param {HTMLElement} list
   */
  async #list(component, list) {
    try {
      /** @type {import('./server.js').Answer<Piece[]>} */
      const { result: pieces } = await look('print/pieces', { component });
      const names = new Set(pieces.map(({ id }) => `${component}/${id}`));
      for (const name of this.#copies.keys()) {
        if (name.startsWith(`${component}/`) && !names.has(name)) this.#copies.delete(name);
      }
      const lines = pieces.map(piece => this.#line(`${component}/${piece.id}`, piece));
      /** @param {boolean} all */
      const choose = all => {
        for (const line of lines) line.choose(all);
        this.#changed();
      };
      fill(list, make('p', { className: 'row' }, button('All', () => choose(true)), button('None', () => choose(false))), ...lines.map(line => line.element));
    } catch (error) {
      fill(list, make('p', { className: 'outcome error' }, messageOf(error)));
    }
  }

  /**
   * @param {string} name
   * @param {Piece} piece
   */
  #line(name, { id, title, copies }) {
    const box = make('input', { type: 'checkbox', name });
    const count = make('input', { type: 'number', min: '0', ariaLabel: `Copies of ${title || id}` });
    /** @param {number} wanted */
    const set = wanted => {
      this.#copies.set(name, wanted);
      box.checked = wanted > 0;
      count.value = wanted > 0 ? String(wanted) : '';
    };
    /** @param {boolean} isChosen */
    const choose = isChosen => set(isChosen ? Math.max(copies, 1) : 0);
    set(this.#copies.get(name) ?? 0);
    box.onchange = () => {
      choose(box.checked);
      this.#changed();
    };
    count.onchange = () => {
      set(Math.max(Math.floor(Number(count.value)), 0));
      this.#changed();
    };
    return { choose, element: make('p', { className: 'piece' }, make('label', {}, box, make('bdi', {}, title || id)), count) };
  }
}
