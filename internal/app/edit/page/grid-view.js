// Draws a table of any length: only the rows in sight are on the page.
import { clamp, fill, make } from './dom.js';

/** @typedef {{key: string, title: string, field?: string}} Column */
/** @typedef {{key: string, label: string, card?: string, cells: string[] | null, readOnly?: Record<number, string>}} Row */
/** @typedef {{row: number, column: number}} Spot a cell, by indexes */
/** @typedef {{top: number, left: number, bottom: number, right: number}} Range of cells, ends included */
/** @typedef {(row: Row, column: Column | undefined) => import('./faults.js').Fault[]} FaultsAt with no column, those of the row as a whole */

export const rowHeight = 30;

/**
 * @param {Row} row
 * @param {number} column
 */
export const textAt = (row, column) => row.cells?.[column] ?? '';

/**
 * A width for most of a column's first cells.
 * @param {Column} column
 * @param {number} index
 * @param {Row[]} rows
 */
function suitingWidth(column, index, rows) {
  const lengths = rows.slice(0, 200).map(row => textAt(row, index).length).sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const isEmpty = !lengths.at(-1);
  return Math.round(clamp(Math.max(usual * 7.2, column.title.length * 8, isEmpty ? 90 : 0) + 24, 56, 380));
}

export class GridView {
  /** @type {Column[]} */
  columns = [];
  /** @type {Row[]} */
  rows = [];
  /** @type {Map<string, number>} by the columns' titles, so that a width outlasts an edit */
  widths = new Map();
  #labelWidth = 44;
  #head = make('div', { className: 'head', role: 'row' });
  #sight = make('div', { className: 'sight', role: 'rowgroup' });
  body = make('div', { className: 'body' }, this.#sight);
  element = make('div', { className: 'grid pane', role: 'grid', tabIndex: -1, ariaLabel: 'Cards', ariaMultiSelectable: 'true' }, this.#head, this.body);
  #resized;

  /** @param {() => void} resized is told when a column has been dragged to another width */
  constructor(resized) {
    this.#resized = resized;
  }

  /**
   * @param {Column[]} columns
   * @param {Row[]} rows
   */
  show(columns, rows) {
    this.columns = columns;
    this.rows = rows;
    columns.forEach((column, i) => this.widths.set(column.title, this.widths.get(column.title) ?? suitingWidth(column, i, rows)));
    this.#labelWidth = clamp(rows.reduce((most, row) => Math.max(most, row.label.length), 0) * 7.5 + 22, 44, 160);
    this.element.ariaRowCount = String(rows.length + 1);
    this.body.style.height = `${rows.length * rowHeight}px`;
    fill(this.#head, make('div', { className: 'label', role: 'columnheader', ariaLabel: 'Row' }), ...columns.map(column => this.#heading(column)));
    this.#setWidths();
  }

  /** @param {number} column */
  #width(column) {
    return this.widths.get(this.columns[column]?.title) ?? 0;
  }

  #setWidths() {
    const widths = [this.#labelWidth, ...this.columns.map((_, i) => this.#width(i))];
    this.element.style.setProperty('--columns', widths.map(width => `${width}px`).join(' '));
    this.element.style.setProperty('--width', `${widths.reduce((sum, width) => sum + width)}px`);
  }

  /** @param {Column} column */
  #heading(column) {
    const grip = make('span', { className: 'grip' });
    grip.onpointerdown = down => {
      const start = (this.widths.get(column.title) ?? 0) - down.clientX;
      grip.setPointerCapture(down.pointerId);
      grip.onpointermove = move => {
        this.widths.set(column.title, Math.max(start + move.clientX, 40));
        this.#setWidths();
        this.#resized();
      };
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
    };
    const isRenamed = column.field && column.field !== column.title.toLowerCase();
    return make('div', { role: 'columnheader', title: isRenamed ? `Templates call it ${column.field}` : '' }, make('bdi', {}, column.title), grip);
  }

  /** The indexes of the rows that can be seen; the last is excluded. */
  inSight() {
    const { scrollTop, clientHeight } = this.element;
    return {
      from: clamp(Math.floor(scrollTop / rowHeight), 0, this.rows.length),
      to: clamp(Math.ceil((scrollTop + clientHeight) / rowHeight) - 1, 0, this.rows.length),
    };
  }

  /**
   * @param {Range} chosen
   * @param {FaultsAt} faultsAt
   */
  draw(chosen, faultsAt) {
    const spare = 6;
    const { from, to } = this.inSight();
    const first = Math.max(from - spare, 0);
    this.#sight.style.top = `${first * rowHeight}px`;
    fill(this.#sight, ...this.rows.slice(first, to + spare).map((_, i) => this.#row(first + i, chosen, faultsAt)));
  }

  /**
   * @param {number} index
   * @param {Range} chosen
   * @param {FaultsAt} faultsAt
   */
  #row(index, chosen, faultsAt) {
    const row = this.rows[index];
    const isChosen = index >= chosen.top && index <= chosen.bottom;
    const label = make('div', { className: 'label', role: 'rowheader' }, row.label);
    mark(label, faultsAt(row, undefined));
    const cells = this.columns.map((column, i) => {
      const cell = make('div', { role: 'gridcell', dir: 'auto' }, textAt(row, i).slice(0, 300).replaceAll('\n', ' ↵ '));
      cell.ariaSelected = String(isChosen && i >= chosen.left && i <= chosen.right);
      if (row.readOnly?.[i]) cell.ariaReadOnly = 'true';
      mark(cell, faultsAt(row, column));
      return cell;
    });
    const element = make('div', { role: 'row', ariaRowIndex: String(index + 2) }, label, ...cells);
    element.classList.toggle('chosen', isChosen);
    element.classList.toggle('idle', !row.card);
    return element;
  }

  /**
   * Where a cell lies within the body.
   * @param {Spot} spot
   */
  boxOf({ row, column }) {
    const left = this.columns.slice(0, column).reduce((sum, _, i) => sum + this.#width(i), this.#labelWidth);
    return { left, top: row * rowHeight, width: this.#width(column) };
  }

  /**
   * The cell under the pointer. Its column is -1 over the rows' labels, and its row is -1 over the heading.
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  spotOf({ clientX, clientY }) {
    const frame = this.element.getBoundingClientRect();
    const body = this.body.getBoundingClientRect();
    const column = this.columns.findLastIndex((_, i) => this.boxOf({ row: 0, column: i }).left <= clientX - body.left);
    return {
      row: clientY - frame.top < rowHeight ? -1 : Math.floor((clientY - body.top) / rowHeight),
      column: clientX - frame.left < this.#labelWidth ? -1 : column,
    };
  }

  /** @param {Spot} spot */
  reveal(spot) {
    const { left, top, width } = this.boxOf(spot);
    const grid = this.element;
    grid.scrollTop = Math.min(Math.max(grid.scrollTop, top + 2 * rowHeight - grid.clientHeight), top);
    grid.scrollLeft = Math.min(Math.max(grid.scrollLeft, left + width - grid.clientWidth), left - this.#labelWidth);
  }
}

/**
 * @param {HTMLElement} cell
 * @param {import('./faults.js').Fault[]} faults the gravest first
 */
function mark(cell, faults) {
  if (faults.length === 0) return;
  cell.classList.add('faulty', faults[0].severity);
  cell.title = faults.map(fault => fault.message).join('\n');
}
