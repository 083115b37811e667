// A balance report, as tables and charts.
import { make } from './dom.js';
import { Picture } from './picture.js';

/** @typedef {{text: string, interval?: string, number?: boolean}} Cell */
/** @typedef {{title?: string, header?: string[], rows: Cell[][], charts?: {caption: string, index: number}[]}} Table */
/** @typedef {{title: string, method: string, tables: Table[], notes?: string[]}} Section */
/** @typedef {{facts: string[], findings: string[], caveat?: string, sections: Section[]}} Report */
/** @typedef {{report: Report | null, charts: import('./picture.js').Face[], faults: import('./faults.js').Fault[]}} Analysed */

const chartWidth = 420;

/**
 * @param {Analysed} analysed
 * @param {Analysed | undefined} before the figures that those which differ are shown with
 */
export function reportOf({ report, charts }, before) {
  if (!report) return [make('p', { className: 'empty' }, 'There are no figures while the game has errors.')];
  /** @param {Section} section */
  const shown = section => sectionOf(section, before?.report?.sections.find(({ title }) => title === section.title), charts);
  return [
    report.findings.length > 0 && make('section', {}, make('h2', {}, 'Findings'), make('ul', {}, ...report.findings.map(finding => make('li', {}, finding)))),
    make('p', { className: 'soft' }, [report.facts.join(', '), report.caveat].filter(Boolean).join('. ')),
    ...report.sections.map(shown),
  ];
}

/**
 * @param {Section} section
 * @param {Section | undefined} before
 * @param {import('./picture.js').Face[]} charts
 */
function sectionOf({ title, method, tables, notes = [] }, before, charts) {
  /** @param {Table} table */
  const earlier = table => before?.tables.find(other => other.title === table.title && String(other.header) === String(table.header));
  /** @param {Table} table */
  const withCharts = table => make('div', { className: 'measured' },
    table.title && make('h3', { dir: 'auto' }, table.title),
    tableOf(table, earlier(table)),
    ...(table.charts ?? []).map(({ caption, index }) => chartOf(charts[index], caption)));
  return make('section', {},
    make('h2', { dir: 'auto' }, title),
    make('p', { className: 'soft' }, method),
    ...tables.map(withCharts),
    ...notes.map(text => make('p', {}, text)));
}

/**
 * @param {Table} table
 * @param {Table | undefined} before
 */
function tableOf({ header, rows }, before) {
  /** @param {number} column */
  const classOf = column => rows.some(cells => cells[column]?.number) ? 'number' : '';
  /** @param {Cell[]} cells */
  const rowOf = ([name, ...values]) => {
    const old = before?.rows.find(([other]) => other.text === name.text);
    return make('tr', {}, make('th', { scope: 'row', dir: 'auto' }, name.text), ...values.map((cell, i) => cellOf(cell, old?.[i + 1], classOf(i + 1))));
  };
  return make('div', { className: 'scrolls' }, make('table', {},
    header && make('thead', {}, make('tr', {}, ...header.map((title, i) => make('th', { scope: 'col', className: classOf(i) }, title)))),
    make('tbody', {}, ...rows.map(rowOf))));
}

/**
 * @param {Cell} cell
 * @param {Cell | undefined} before
 * @param {string} className
 */
function cellOf({ text, interval }, before, className) {
  const differs = before && before.text !== text;
  return make('td', { className },
    differs ? make('mark', {}, text) : text,
    interval && make('small', {}, interval),
    differs && make('small', { className: 'was' }, `was ${before.text}`));
}

/**
 * @param {import('./picture.js').Face} face
 * @param {string} caption
 */
function chartOf(face, caption) {
  const picture = new Picture();
  picture.show(face, chartWidth, caption);
  return make('figure', {}, picture.element, make('figcaption', {}, caption));
}
