// A text file in a box with line numbers. It is saved whenever the typing pauses.
import { arrange, fill, make } from './dom.js';
import { gameFaults } from './faults.js';
import { look, save } from './outbox.js';
import { messageOf } from './server.js';

const pauseBeforeSaving = 300;
const pauseBetweenSteps = 2000; // of undo

/** @typedef {{file: string, text: string, readOnly?: string}} FileText */

export class Source {
  file = '';
  /** @type {import('./server.js').Seen} */
  #seen = {};
  #unsaved = 0; // edits
  #run = { name: '', time: 0 };
  #tabLeaves = false;
  #box = make('textarea', { dir: 'auto', spellcheck: false, autocapitalize: 'off' });
  /** The same lines, unseen under the box. They give it its height, and carry the numbers and the marks of faults. */
  #lines = make('div', { className: 'lines-under', ariaHidden: 'true' });
  #aside = make('p', { className: 'aside', hidden: true });
  element = make('div', { className: 'source pane' }, this.#aside, make('div', { className: 'sheet' }, this.#lines, this.#box));

  /** @param {(line: number) => void} [moved] is told the caret's line */
  constructor(moved = () => {}) {
    const box = this.#box;
    box.oninput = () => this.#onInput();
    box.onkeydown = event => this.#onKey(event);
    box.onkeyup = () => moved(this.line);
    box.onclick = () => moved(this.line);
    addEventListener('checked', () => this.#markFaults());
  }

  /** The caret's, from 1. */
  get line() {
    return this.#box.value.slice(0, this.#box.selectionStart).split('\n').length;
  }

  /**
   * Shows a file as it is on the disk, unless it is the one in which something is still unsaved.
   * @param {string} file
   */
  async show(file) {
    /** @type {import('./server.js').Answer<FileText>} */
    const { result, seen } = await look('files/show', { file });
    const isOther = file !== this.file;
    if (!isOther && this.#unsaved > 0) return;
    const box = this.#box;
    this.file = file;
    this.#seen = seen;
    this.#aside.hidden = !result.readOnly;
    fill(this.#aside, result.readOnly && messageOf(result.readOnly));
    Object.assign(box, { readOnly: Boolean(result.readOnly), ariaLabel: file, spellcheck: /\.md$/i.test(file) });
    if (isOther) {
      this.#unsaved = 0;
      box.value = result.text;
      box.setSelectionRange(0, 0);
      this.element.scrollTop = 0;
    } else if (box.value.normalize() !== result.text) {
      this.#takeOver(result.text);
    }
    this.#number();
  }

  /**
   * Changes only what differs, so that the caret stays with its words.
   * @param {string} text
   */
  #takeOver(text) {
    const old = this.#box.value;
    const shorter = Math.min(old.length, text.length);
    let start = 0;
    while (start < shorter && old[start] === text[start]) start++;
    let end = 0;
    while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
    this.#box.setRangeText(text.slice(start, text.length - end), start, old.length - end);
  }

  /**
   * Puts the caret at a place, and brings that into sight.
   * @param {number} line
   * @param {number} column in characters, from 1
   */
  goTo(line, column) {
    const lines = this.#box.value.split('\n');
    const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = before + [...lines[line - 1] ?? ''].slice(0, Math.max(column - 1, 0)).join('').length;
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(offset, offset);
    const shown = this.#lines.children[line - 1];
    shown?.scrollIntoView({ block: 'center' });
    shown?.animate({ backgroundColor: ['#f5a30066', '#f5a30066', 'transparent'] }, 1500);
  }

  #onInput() {
    const { file } = this;
    const text = this.#box.value;
    const now = Date.now();
    const goesOn = now - this.#run.time < pauseBetweenSteps;
    this.#run = { name: goesOn ? this.#run.name : `${file} ${now}`, time: now };
    this.#unsaved++;
    this.#number();
    void save({ route: 'files/save', with: { file, text }, seen: this.#seen, typed: text, key: file, run: this.#run.name, wait: pauseBeforeSaving }).then(() => {
      if (file === this.file) this.#unsaved = Math.max(this.#unsaved - 1, 0);
    });
  }

  /**
   * Where indents have a meaning, Tab makes one, unless Esc came before it, and a new line keeps the last one's.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const tabLeaves = this.#tabLeaves || event.shiftKey || !/\.(ya?ml|star)$/i.test(this.file);
    this.#tabLeaves = event.key === 'Escape';
    const { value, selectionStart, readOnly } = this.#box;
    const indent = /(?:^|\n)( *)[^\n]*$/.exec(value.slice(Math.max(selectionStart - 2000, 0), selectionStart))?.[1] ?? '';
    const inserted = { Tab: tabLeaves ? '' : '  ', Enter: indent && `\n${indent}` }[event.key];
    if (!inserted || readOnly || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    document.execCommand('insertText', false, inserted); // which the text box can undo
  }

  #number() {
    const old = [...this.#lines.children];
    const lines = this.#box.value.split('\n').map((text, i) => {
      const line = old[i] ?? make('div', { dir: 'auto' });
      if (line.textContent !== text) line.textContent = text;
      return line;
    });
    arrange(this.#lines, lines);
    this.#markFaults();
  }

  #markFaults() {
    for (const line of this.#lines.querySelectorAll('[class]')) line.removeAttribute('class');
    for (const { file, line = 0, severity } of gameFaults.toReversed()) {
      if (file === this.file) this.#lines.children[line - 1]?.setAttribute('class', severity);
    }
  }
}
