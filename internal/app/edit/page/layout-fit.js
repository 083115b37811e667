// How every card fares with the template: a count, and those with faults first in a strip of small pictures.
import { arrange, fill, kept, make, plural } from './dom.js';
import { faultList } from './faults.js';
import { fitted, Picture } from './picture.js';

/** @typedef {import('./layout.js').Card & {component: string}} Card */
/** @typedef {{total: number, misfits: number, broken: number, warned: number, cards: Card[]}} Report */

const side = 74;

/** @type {(report: Report) => string} */
function verdict({ total, misfits, broken, warned }) {
  /** @type {(count: number, one: string, more: string) => string | 0} */
  const counted = (count, one, more) => count && `${count.toLocaleString('en')} ${count === 1 ? one : more}`;
  const fitting = total === 1 ? 'It fits' : `All ${plural(total, 'card')} fit`;
  const failing = total === 1 ? 'It does not fit' : `${misfits.toLocaleString('en')} of ${plural(total, 'card')} ${misfits === 1 ? 'does' : 'do'} not fit`;
  return [misfits ? failing : fitting, counted(broken, 'has another error', 'have other errors'), counted(warned, 'has a warning', 'have warnings')].filter(Boolean).join(' · ');
}

export class FitStrip {
  #verdict = make('p', { className: 'verdict', role: 'status' });
  #cards = make('div', { className: 'cards' });
  #faults = make('div', { className: 'trouble' });
  element = make('div', { className: 'fit' }, this.#verdict, this.#cards, this.#faults);
  /** @type {Map<string, {element: HTMLElement, picture: Picture}>} */
  #tiles = new Map();
  #current = '';
  #choose;

  /** @param {(component: string, piece: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** Marks what is shown as out of date. */
  wait() {
    this.element.ariaBusy = 'true';
  }

  /**
   * @param {Report} report
   * @param {number} face the index of the one to picture
   */
  show(report, face) {
    const severity = report.misfits + report.broken > 0 ? 'error' : report.warned > 0 ? 'warning' : '';
    this.element.ariaBusy = null;
    this.#verdict.className = `verdict ${severity}`;
    if (this.#verdict.textContent !== verdict(report)) fill(this.#verdict, verdict(report));
    const tiles = report.cards.filter(card => card.faces.length > 0).map(card => this.#tile(card, card.faces[face] ?? card.faces[0]));
    for (const [key, { element }] of this.#tiles) {
      if (!tiles.includes(element)) this.#tiles.delete(key);
    }
    arrange(this.#cards, report.total > 1 ? tiles : []);
    this.mark(this.#current);
  }

  /**
   * @param {import('./faults.js').Fault[]} faults of the card in sight
   * @param {boolean} isDrawn
   */
  showFaults(faults, isDrawn) {
    const grave = faults.filter(fault => fault.severity !== 'note');
    fill(this.#faults, !isDrawn && make('p', {}, 'This card cannot be drawn until the game\'s errors are mended.'), grave.length > 0 && faultList(grave));
  }

  /** @param {string} current component/piece */
  mark(current) {
    this.#current = current;
    for (const [key, { element }] of this.#tiles) element.ariaCurrent = key === current ? 'true' : null;
  }

  /** @type {(card: Card, face: import('./picture.js').Face) => HTMLElement} */
  #tile({ component, id, title, faults: [fault] }, face) {
    const { element, picture } = kept(this.#tiles, `${component}/${id}`, () => {
      const made = new Picture({ lazy: true });
      return { picture: made, element: make('button', { type: 'button', onclick: () => this.#choose(component, id) }, made.element) };
    });
    const isFaulty = fault && fault.severity !== 'note';
    element.className = isFaulty ? fault.severity : '';
    element.title = isFaulty ? fault.message : title;
    element.ariaLabel = element.title;
    element.tabIndex = isFaulty ? 0 : -1; // Page Up and Page Down reach the others
    picture.show(face, fitted(face, 1.5 * side, side));
    return element;
  }
}
