// A table with a spreadsheet's keys, mouse and clipboard. One text box lies over the current cell and has the focus.
// It rests, empty and unseen, until something is typed, so that any keyboard's way of composing letters works.
import { fromClipboard, toClipboard } from './clipboard.js';
import { clamp, fill, make } from './dom.js';
import { GridView, rowHeight, textAt } from './grid-view.js';

/** @typedef {import('./grid-view.js').Spot} Spot */
/** @typedef {{row: string, column: string, text: string}} Cell by the keys of its row and column */

/**
 * @typedef {object} Owner
 * @property {(cells: Cell[], added: Record<string, string>[]) => void} set cells were changed, and rows added at the end
 * @property {() => void} changed the current row has, or what is being typed in it
 * @property {() => void} scrolled
 * @property {(why: string) => void} refused
 * @property {import('./grid-view.js').FaultsAt} faultsAt
 */

export class Grid {
  view = new GridView(() => this.draw());
  /** Why no cell can be changed, or ''. */
  readOnly = '';
  /** While rows are being added or taken out, their keys are not to be trusted. What is typed meanwhile waits. */
  #held = false;
  #at = { row: 0, column: 0 };
  #anchor = this.#at;
  /** @type {'' | 'over' | 'within'} typing over a cell leaves the arrows to the table */
  #typing = '';
  #tabLeaves = false;
  #box = make('textarea', { className: 'cursor', rows: 1, dir: 'auto', spellcheck: false, autocapitalize: 'off' });
  #bubble = make('p', { className: 'bubble', id: 'cell-fault' });
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const { element, body } = this.view;
    const box = this.#box;
    body.append(box, this.#bubble);
    box.setAttribute('aria-describedby', this.#bubble.id);
    box.onkeydown = event => this.#onKey(event);
    box.oninput = () => this.#onInput();
    box.onblur = () => document.hasFocus() && this.#commit();
    box.oncopy = event => this.#copy(event);
    box.oncut = event => this.#copy(event) && this.#fill([['']]);
    box.onpaste = event => this.#paste(event);
    element.onmousedown = event => this.#onPress(event);
    element.onscroll = () => this.#scrolled();
    new ResizeObserver(() => this.#scrolled()).observe(element);
    addEventListener('beforeunload', () => this.#commit(), { capture: true });
  }

  /** @returns {import('./grid-view.js').Row | undefined} */
  get row() { return this.view.rows[this.#at.row]; }

  /** @returns {import('./grid-view.js').Column | undefined} */
  get column() { return this.view.columns[this.#at.column]; }

  get chosenRows() { return this.view.rows.slice(this.#range().top, this.#range().bottom + 1); }

  /** @returns {Cell | undefined} the cell that is being typed in, with its text so far */
  get typed() {
    if (!this.#typing || !this.row || !this.column) return undefined;
    return { row: this.row.key, column: this.column.key, text: this.#box.value };
  }

  /**
   * @param {import('./grid-view.js').Column[]} columns
   * @param {import('./grid-view.js').Row[]} rows
   */
  show(columns, rows) {
    this.view.show(columns, rows);
    this.#at = this.#within(this.#at);
    this.#anchor = this.#within(this.#anchor);
    this.draw();
  }

  focus() { this.#box.focus({ preventScroll: true }); }

  hold() {
    this.#commit();
    this.#held = true;
  }

  release() {
    this.#held = false;
    if (this.#box.value) this.#onInput();
  }

  /**
   * @param {Partial<Spot>} spot
   * @param {{extend?: boolean}} [options] extend keeps the other corner of the choice
   */
  moveTo(spot, { extend = false } = {}) {
    this.#commit();
    this.#at = this.#within({ ...this.#at, ...spot });
    if (!extend) this.#anchor = this.#at;
    this.view.reveal(this.#at);
    this.draw();
    this.#owner.changed();
  }

  draw() {
    this.view.draw(this.#range(), this.#owner.faultsAt);
    const { row, column } = this;
    const box = this.#box;
    box.hidden = !row || !column;
    this.#bubble.hidden = true;
    if (!row || !column) return;
    const { left, top, width } = this.view.boxOf(this.#at);
    box.toggleAttribute('data-resting', !this.#typing);
    box.ariaLabel = `${column.title}, row ${row.label}${this.#typing ? '' : `: ${textAt(row, this.#at.column) || 'empty'}`}`;
    Object.assign(box.style, { left: `${left - 1}px`, top: `${top - 1}px`, width: `${width + 1}px`, height: `${rowHeight + 1}px` });
    if (this.#typing) this.#growBox(left, width);
    this.#showFault(this.#owner.faultsAt(row, column)[0], left, top + box.offsetHeight);
  }

  /**
   * @param {number} left
   * @param {number} width
   */
  #growBox(left, width) {
    const { scrollLeft, clientWidth } = this.view.element;
    const box = this.#box;
    box.style.width = `${Math.max(width + 1, Math.min(box.value.length * 7.5 + 24, 420, scrollLeft + clientWidth - left))}px`;
    box.style.height = `${clamp(box.scrollHeight + 4, rowHeight + 1, 240)}px`;
  }

  /**
   * @param {import('./faults.js').Fault | undefined} fault
   * @param {number} left
   * @param {number} top
   */
  #showFault(fault, left, top) {
    const bubble = this.#bubble;
    const { scrollLeft, clientWidth } = this.view.element;
    fill(bubble, fault?.message);
    bubble.hidden = !fault;
    bubble.className = `bubble ${fault?.severity ?? ''}`;
    bubble.style.top = `${top + 2}px`;
    bubble.style.left = `${clamp(left, 0, scrollLeft + clientWidth - bubble.offsetWidth - 8)}px`;
  }

  #scrolled() {
    this.draw();
    this.#owner.scrolled();
  }

  /** @param {Spot} spot */
  #within({ row, column }) {
    return { row: clamp(row, 0, this.view.rows.length - 1), column: clamp(column, 0, this.view.columns.length - 1) };
  }

  /** @returns {import('./grid-view.js').Range} */
  #range() {
    const [a, b] = [this.#at, this.#anchor];
    return { top: Math.min(a.row, b.row), bottom: Math.max(a.row, b.row), left: Math.min(a.column, b.column), right: Math.max(a.column, b.column) };
  }

  /** @param {Spot} spot */
  #whyFixed({ row, column }) {
    return this.readOnly || this.view.rows[row]?.readOnly?.[column] || '';
  }

  /** @param {'over' | 'within'} how */
  #begin(how) {
    const why = this.#whyFixed(this.#at);
    if (why || !this.row) {
      this.#box.value = '';
      this.#owner.refused(why);
      return;
    }
    if (how === 'within') this.#box.value = textAt(this.row, this.#at.column);
    this.#typing = how;
    this.#anchor = this.#at;
    this.view.reveal(this.#at);
    this.draw();
  }

  #onInput() {
    if (this.#held) return;
    if (this.#typing) this.draw();
    else this.#begin('over');
    this.#owner.changed();
  }

  #commit() {
    const { typed } = this;
    if (!typed) return;
    this.#rest();
    this.#fill([[typed.text]]);
  }

  #rest() {
    this.#typing = '';
    this.#box.value = '';
    this.draw();
    this.#owner.changed();
  }

  /**
   * Puts a block of texts at the chosen cells, and repeats it if those are more. It may reach below the last row.
   * @param {string[][]} block
   */
  #fill(block) {
    const { rows, columns } = this.view;
    const { top, left, bottom, right } = this.#range();
    const width = block.reduce((most, texts) => Math.max(most, texts.length), 0);
    if (left + width > columns.length) {
      this.#owner.refused(`Nothing was pasted: that is ${width} columns wide, and there are ${columns.length - left} from here. Add columns first.`);
      return;
    }
    const end = { row: Math.max(bottom, top + block.length - 1), column: Math.max(right, left + width - 1) };
    const wanted = spotsBetween({ row: top, column: left }, end)
      .map(spot => ({ ...spot, text: block[(spot.row - top) % block.length][(spot.column - left) % width] ?? '' }))
      .filter(({ row, column, text }) => row >= rows.length || text !== textAt(rows[row], column));
    const why = wanted.map(spot => this.#whyFixed(spot)).find(Boolean);
    if (why) this.#owner.refused(why);
    else if (wanted.length > 0) this.#put(wanted);
  }

  /** @param {(Spot & {text: string})[]} wanted */
  #put(wanted) {
    const { rows, columns } = this.view;
    /** @type {Cell[]} */
    const cells = [];
    /** @type {Record<string, string>[]} */
    const added = [];
    for (const { row, column, text } of wanted) {
      if (row < rows.length) {
        (rows[row].cells ??= [])[column] = text;
        cells.push({ row: rows[row].key, column: columns[column].key, text });
      } else {
        (added[row - rows.length] ??= {})[columns[column].key] = text;
      }
    }
    this.draw();
    this.#owner.set(cells, added);
  }

  #chosenTexts() {
    const { left, right } = this.#range();
    return this.chosenRows.map(row => this.view.columns.slice(left, right + 1).map((_, i) => textAt(row, left + i)));
  }

  /** @param {ClipboardEvent} event */
  #copy(event) {
    if (this.#typing) return false;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', toClipboard(this.#chosenTexts()));
    return true;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (this.#typing) return;
    event.preventDefault();
    const text = event.clipboardData?.getData('text/plain');
    if (text && !this.#held) this.#fill(fromClipboard(text));
  }

  /** @param {MouseEvent} press */
  #onPress(press) {
    const target = /** @type {HTMLElement} */ (press.target);
    if (press.button !== 0 || !target.closest('[role=row]') || target.matches('.grip')) return;
    press.preventDefault();
    this.focus();
    if (this.#held) return;
    const spot = this.view.spotOf(press);
    const last = { row: this.view.rows.length - 1, column: this.view.columns.length - 1 };
    this.moveTo({ row: Math.max(spot.row, 0), column: Math.max(spot.column, 0) }, { extend: press.shiftKey });
    if (spot.column < 0) this.#anchor = { ...this.#anchor, column: last.column };
    if (spot.row < 0) this.#anchor = { ...this.#anchor, row: last.row };
    this.draw();
    if (press.detail === 2 && spot.row >= 0 && spot.column >= 0) {
      this.#begin('within');
      return;
    }
    const pressed = new AbortController();
    addEventListener('mouseup', () => pressed.abort(), { signal: pressed.signal });
    addEventListener('mousemove', move => {
      const { row, column } = this.view.spotOf(move);
      if (spot.row >= 0) this.moveTo({ row: row < 0 ? this.#at.row - 1 : row, column: spot.column < 0 ? 0 : column }, { extend: true });
    }, { signal: pressed.signal });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.key === 'Shift') return;
    const tabLeaves = this.#tabLeaves;
    this.#tabLeaves = false;
    if (event.key === 'Tab' && tabLeaves) return;
    const isForTable = this.#held ? event.key.length > 1 && event.key !== 'Backspace' : this.#obey(event);
    if (isForTable) event.preventDefault();
  }

  /**
   * Gives false for a key that is the text box's, or the page's.
   * @param {KeyboardEvent} event
   */
  #obey(event) {
    const command = event.ctrlKey || event.metaKey;
    const { row, column } = this.#at;
    switch (event.key) {
      case 'Escape':
        this.#tabLeaves = !this.#typing;
        this.#anchor = this.#at;
        this.#rest();
        return true;
      case 'Tab':
        return this.#tab(event.shiftKey ? -1 : 1);
      case 'F2':
        if (this.#typing) this.#typing = 'within';
        else this.#begin('within');
        return true;
      case 'Enter':
        if (command) return false;
        if (!this.#typing) this.#begin('within');
        else if (event.altKey || event.shiftKey) document.execCommand('insertText', false, '\n'); // which the text box can undo
        else this.moveTo({ row: row + 1, column });
        return true;
    }
    if (this.#typing === 'within' || this.#typing && !event.key.startsWith('Arrow')) return false;
    const next = this.#stepOf(event.key, command);
    if (next && !event.altKey) {
      this.moveTo(next, { extend: event.shiftKey });
      return true;
    }
    return this.#command(event.key, command, event.shiftKey);
  }

  /** @param {number} step */
  #tab(step) {
    const width = this.view.columns.length;
    const index = this.#at.row * width + this.#at.column + step;
    if (index < 0 || index >= width * this.view.rows.length) return false;
    this.moveTo({ row: Math.floor(index / width), column: index % width });
    return true;
  }

  /**
   * @param {string} key
   * @param {boolean} far
   * @returns {Partial<Spot> | undefined}
   */
  #stepOf(key, far) {
    const { row, column } = this.#at;
    const { from, to } = this.view.inSight();
    const step = far ? Infinity : 1;
    return {
      ArrowUp: { row: row - step },
      ArrowDown: { row: row + step },
      ArrowLeft: { column: column - step },
      ArrowRight: { column: column + step },
      PageUp: { row: row - (to - from - 1) },
      PageDown: { row: row + (to - from - 1) },
      Home: { row: far ? 0 : row, column: 0 },
      End: { row: far ? Infinity : row, column: Infinity },
    }[key];
  }

  /**
   * @param {string} key
   * @param {boolean} command
   * @param {boolean} shift
   */
  #command(key, command, shift) {
    const last = this.#within({ row: Infinity, column: Infinity });
    if ((key === 'Delete' || key === 'Backspace') && !command) {
      this.#fill([['']]);
    } else if (key === 'd' && command) {
      this.#fill(this.#chosenTexts().slice(0, 1));
    } else if (key === 'a' && command) {
      this.#at = { row: 0, column: 0 };
      this.#anchor = last;
    } else if (key === ' ' && shift) {
      this.#at = { ...this.#at, column: 0 };
      this.#anchor = { ...this.#anchor, column: last.column };
    } else {
      return false;
    }
    this.draw();
    this.#owner.changed();
    return true;
  }
}

/**
 * @param {Spot} first
 * @param {Spot} last
 */
function spotsBetween(first, last) {
  const spots = [];
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) spots.push({ row, column });
  }
  return spots;
}
