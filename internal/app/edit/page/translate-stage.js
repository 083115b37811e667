// A piece's faces or a book's pages, on which each text can be clicked.
import { arrange, make } from './dom.js';
import { fitted, Picture } from './picture.js';

/** @typedef {{box: number[], texts: string[]}} Spot where some texts are printed */
/** @typedef {{face: import('./picture.js').Face, spots: Spot[]}} SpottedFace */

/**
 * A small spot must lie over a large one, such as the box around a slanted label.
 * @param {Spot} a
 * @param {Spot} b
 */
const largerFirst = (a, b) => b.box[2] * b.box[3] - a.box[2] * a.box[3];

export class Stage {
  /** @type {SpottedFace[]} */
  #faces = [];
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Map<HTMLElement, Spot>} */
  #spots = new Map();
  #choose;
  element = make('div', { className: 'faces' });

  /** @param {(texts: string[]) => void} choose is told of a click */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {SpottedFace[]} faces */
  show(faces) {
    this.#faces = faces;
    this.#pictures = faces.map((_, i) => this.#pictures[i] ?? new Picture({ lazy: true }));
    for (const element of this.#spots.keys()) element.remove();
    this.#spots.clear();
    faces.forEach(({ spots }, i) => this.#pictures[i].element.append(...spots.toSorted(largerFirst).map(spot => this.#target(spot))));
    arrange(this.element, this.#pictures.map(picture => picture.element));
    this.#fit();
  }

  #fit() {
    const room = this.element.clientWidth;
    if (room === 0) return; // another tab is up
    this.#faces.forEach(({ face }, i) => {
      const isSmall = Math.max(face.cut.width, face.cut.height) < 150;
      this.#pictures[i].show(face, isSmall ? fitted(face, Math.min(room, face.cut.width * 9), innerHeight * 0.62) : Math.min(room, 1400), face.name ?? `Page ${i + 1}`);
    });
  }

  /** @param {Spot} spot */
  #target(spot) {
    const [left, top, width, height] = spot.box.map(share => `${share * 100}%`);
    // It is chosen on the press, since leaving the text box saves, and that makes the spots anew.
    const onmousedown = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      this.#choose(spot.texts);
    };
    const element = make('span', { className: 'spot', onmousedown });
    Object.assign(element.style, { left, top, width, height });
    this.#spots.set(element, spot);
    return element;
  }

  /**
   * Shows which spots have work left in them, and which has the chosen text. It gives the first of those.
   * @param {string | undefined} chosen
   * @param {(id: string) => boolean} isToDo
   */
  mark(chosen, isToDo) {
    for (const [element, { texts }] of this.#spots) {
      element.classList.toggle('to-do', texts.some(isToDo));
      element.classList.toggle('chosen', chosen !== undefined && texts.includes(chosen));
    }
    const first = [...this.#spots].find(([element]) => element.classList.contains('chosen'));
    return first && { element: first[0], texts: first[1].texts };
  }
}
