// The pictures beside the table: the current card large, and the rows in sight small.
import { arrange, fill, kept, make, plural } from './dom.js';
import { faultList } from './faults.js';
import { fitted, Picture } from './picture.js';

/**
 * @typedef {object} Card
 * @property {string} row its row's key
 * @property {string} id
 * @property {string} title
 * @property {number} copies
 * @property {import('./picture.js').Face[]} faces
 * @property {import('./faults.js').Fault[]} faults
 */

const smallSide = 104;

export class CardPictures {
  #front = new Picture();
  #back = new Picture();
  #stage = make('div', { className: 'stage' }, this.#front.element, this.#back.element);
  #caption = make('p', { className: 'caption' });
  #faults = make('div', { ariaLive: 'polite' });
  #small = make('div', { className: 'small' });
  /** @type {Map<string, {element: HTMLElement, picture: Picture}>} */
  #tiles = new Map();
  /** @type {Card | undefined} */
  #current;
  #listed = '';
  #choose;
  element = make('aside', { className: 'pictures table', ariaLabel: 'Pictures' }, this.#stage, this.#caption, this.#faults, this.#small);

  /** @param {(row: string) => void} choose is told of a click on a small one */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
  }

  /**
   * @param {Card | undefined} card
   * @param {string} instead what to say where there is none
   */
  showLarge(card, instead) {
    const isUndrawn = card?.faces.length === 0 && card.row === this.#current?.row;
    this.#current = isUndrawn ? { ...card, faces: this.#current?.faces ?? [] } : card; // the last good picture stays
    this.#stage.dataset.row = card?.row ?? '';
    this.#stage.classList.toggle('stale', isUndrawn);
    this.#fit();
    if (card) fill(this.#caption, make('b', { dir: 'auto' }, card.title), ' ', make('small', {}, card.copies === 1 ? '' : `× ${card.copies}`));
    else fill(this.#caption, make('small', {}, instead));
    const faults = card?.faults ?? [];
    if (JSON.stringify(faults) !== this.#listed) fill(this.#faults, faultList(faults));
    this.#listed = JSON.stringify(faults);
    this.#markCurrent();
  }

  #fit() {
    const { title = '', faces: [front, back] = [] } = this.#current ?? {};
    const { clientWidth, clientHeight } = this.#stage;
    const forBack = back ? clientWidth * 0.22 : 0;
    this.#front.element.hidden = !front;
    this.#back.element.hidden = !back;
    if (clientWidth === 0) return; // another tab is up
    if (front) this.#front.show(front, fitted(front, clientWidth - forBack - (back ? 12 : 0), clientHeight), title);
    if (back) this.#back.show(back, fitted(back, forBack, clientHeight), `The back of ${title}`);
  }

  /** @param {Card[]} cards */
  showSmall(cards) {
    const drawn = cards.filter(card => card.faces.length > 0);
    const rows = new Set(drawn.map(card => card.row));
    for (const row of this.#tiles.keys()) {
      if (!rows.has(row)) this.#tiles.delete(row);
    }
    arrange(this.#small, drawn.length > 1 ? drawn.map(card => this.#tile(card)) : []);
    this.#markCurrent();
  }

  /** @param {Card} card */
  #tile({ row, title, faces: [front], faults }) {
    const { element, picture } = kept(this.#tiles, row, () => {
      const made = new Picture({ lazy: true });
      return { picture: made, element: make('span', { onclick: () => this.#choose(row) }, made.element) };
    });
    element.dataset.row = row;
    element.className = faults[0]?.severity ?? '';
    element.title = faults.length > 0 ? `${title}: ${plural(faults.length, 'fault')}` : title;
    picture.show(front, fitted(front, smallSide, smallSide), title);
    return element;
  }

  #markCurrent() {
    for (const [row, { element }] of this.#tiles) element.ariaCurrent = row === this.#current?.row ? 'true' : null;
  }
}
