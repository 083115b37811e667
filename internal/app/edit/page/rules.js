// The tab Rules: a book's Markdown, or the values under rules:, beside the book's pages.
import { arrange, button, fill, make, offer } from './dom.js';
import { look, save } from './outbox.js';
import { Picture } from './picture.js';
import { go, placed, remember, take } from './place.js';
import { ValuesForm } from './rules-values.js';
import { Source } from './source.js';

/** @typedef {{id: string, title: string, file: string}} Book */
/** @typedef {{box: number[], file: string, line: number, column: number}} Place a paragraph or its like */
/** @typedef {{face: import('./picture.js').Face, places: Place[]}} Page */

const outline = '# Rules\n\n## Goal\n\nSay in one sentence how to win.\n';

/** @param {HTMLElement} element */
export const open = element => new Rules(element);

class Rules {
  #source = new Source(line => this.#point(line));
  #values = new ValuesForm();
  /** @type {Page[]} */
  #pages = [];
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {Map<HTMLElement, Place>} */
  #places = new Map();
  #pointed = 0;
  #chooser = make('select', { ariaLabel: 'Book', onchange: () => go({ book: this.#chooser.value }) });
  #switches = { text: button('Text', () => this.#switch('')), values: button('Values', () => this.#switch('values')) };
  #summary = make('small', { className: 'end' });
  #paper = make('div', { className: 'pane table pages', tabIndex: 0, ariaLabel: 'Pages' });
  #none = make('div', { className: 'pane' }, make('p', { className: 'empty stack' }, 'This game has no rulebook yet.',
    button('Start one', () => save({ route: 'files/save', with: { file: 'rules.md', text: outline }, seen: { 'rules.md': '' } }), { className: 'main' })));

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element,
      make('div', { className: 'bar' }, make('span', { className: 'switch', role: 'group' }, ...Object.values(this.#switches)), this.#chooser, this.#summary),
      make('div', { className: 'panes' }, this.#source.element, this.#none, this.#values.element, this.#paper));
    this.#switch(placed('part'));
    new ResizeObserver(() => this.#fit()).observe(this.#paper);
  }

  async refresh() {
    const [file, line, column] = ['file', 'line', 'column'].map(take);
    /** @type {import('./server.js').Answer<Book[]>} */
    const { result: books } = await look('rules');
    const book = books.find(other => file ? other.file === file : other.id === placed('book')) ?? books[0];
    remember({ book: book?.id ?? '' });
    this.#chooser.hidden = books.length < 2;
    offer(this.#chooser, books.map(({ id, title }) => ({ value: id, title })), book?.id);
    await Promise.all([this.#values.refresh(), book && this.#source.show(book.file)]);
    if (!book) this.#source.file = '';
    this.#switch(file ? '' : placed('part'));
    if (line) this.#source.goTo(Number(line), Number(column));
    /** @type {import('./server.js').Answer<Page[]>} */
    const { result: pages } = await look('rules/pages', { book: book?.id });
    this.#showPages(pages, Boolean(book));
  }

  /** @param {string} part */
  #switch(part) {
    const showsValues = part === 'values';
    remember({ part });
    this.#switches.text.ariaPressed = String(!showsValues);
    this.#switches.values.ariaPressed = String(showsValues);
    this.#values.element.hidden = !showsValues;
    this.#source.element.hidden = showsValues || !this.#source.file;
    this.#none.hidden = showsValues || Boolean(this.#source.file) || !this.#chooser.dataset.listed;
  }

  /**
   * @param {Page[]} pages
   * @param {boolean} hasBook
   */
  #showPages(pages, hasBook) {
    const isStale = hasBook && pages.length === 0;
    this.#paper.classList.toggle('stale', isStale);
    fill(this.#summary, hasBook && (isStale ? 'The pages are from before the errors.' : `${this.#source.file} · Click a paragraph to reach its source.`));
    if (isStale) return;
    this.#pages = pages;
    this.#pictures = pages.map((_, i) => this.#pictures[i] ?? new Picture({ lazy: true }));
    for (const element of this.#places.keys()) element.remove();
    this.#places.clear();
    pages.forEach(({ places }, i) => this.#pictures[i].element.append(...places.map(place => this.#target(place))));
    arrange(this.#paper, this.#pictures.map(picture => picture.element));
    this.#fit();
    this.#pointed = 0;
    if (this.#source.element.contains(document.activeElement)) this.#point(this.#source.line);
  }

  #fit() {
    const { paddingLeft } = getComputedStyle(this.#paper);
    const width = Math.min(this.#paper.clientWidth - 2 * parseFloat(paddingLeft), 900);
    if (width > 0) this.#pages.forEach(({ face }, i) => this.#pictures[i].show(face, width, `Page ${i + 1}`));
  }

  /** @param {Place} place */
  #target(place) {
    const [left, top, width, height] = place.box.map(share => `${share * 100}%`);
    const element = make('span', { className: 'place', title: `${place.file}, line ${place.line}`, onclick: () => this.#visit(place) });
    Object.assign(element.style, { left, top, width, height });
    this.#places.set(element, place);
    return element;
  }

  /** @param {Place} place */
  #visit({ file, line, column }) {
    if (file !== this.#source.file) {
      go({ tab: 'files', file, line: String(line), column: String(column) });
      return;
    }
    this.#switch('');
    this.#source.goTo(line, column);
    this.#point(line);
  }

  /**
   * Marks what the caret's line has become, and brings it into sight.
   * @param {number} caret
   */
  #point(caret) {
    const own = [...this.#places].filter(([, { file, line }]) => file === this.#source.file && line <= caret);
    const nearest = own.reduce((latest, [, { line }]) => Math.max(latest, line), 0);
    if (nearest === this.#pointed) return;
    this.#pointed = nearest;
    for (const element of this.#places.keys()) element.classList.remove('pointed');
    const marked = own.filter(([, { line }]) => line === nearest).map(([element]) => element);
    for (const element of marked) element.classList.add('pointed');
    marked[0]?.scrollIntoView({ block: 'nearest' });
  }
}
