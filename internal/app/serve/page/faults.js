// The panel of faults, over the pictures.
import { $, joined, make, plural, setText } from './dom.js';
import { open } from './state.js';

/** @import { Fault, Survey } from './types.js' */

const panel = /** @type {HTMLDetailsElement} */ ($('#faults'));
const severities = ['error', 'warning', 'note'];
let listed = '';

/** @param {Fault} fault */
function quote({ source = '', line, caret }) {
  const number = make('span', { className: 'line' }, line && String(line));
  if (!caret) return make('pre', {}, number, source);
  const letters = [...source];
  const before = letters.slice(0, caret - 1).join('');
  const after = letters.slice(caret).join('');
  return make('pre', {}, number, before, make('mark', {}, letters[caret - 1] ?? ' '), after);
}

/** @param {Fault} fault */
function describe(fault) {
  const { item } = fault;
  const place = [fault.file, fault.line, fault.column].filter(Boolean).join(':');
  const show = item && make('button', { type: 'button', onclick: () => open(item) }, 'Show');
  return make('li', { className: fault.severity },
    make('p', { className: 'message' }, make('b', {}, fault.severity), make('span', {}, fault.message), show),
    place && make('p', { className: 'place' }, place),
    fault.source && quote(fault),
    fault.hint && make('p', { className: 'hint' }, fault.hint),
    make('p', { className: 'place' }, `code: ${fault.code}`));
}

/**
 * Lists each fault once, though both languages may have it.
 * @param {Survey[]} surveys
 * @param {boolean} stale whether the pictures are older than the faults
 */
export function showFaults(surveys, stale) {
  const all = surveys.flatMap(survey => survey.faults);
  const faults = [...new Map(all.map(fault => [JSON.stringify({ ...fault, item: '' }), fault])).values()];
  faults.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
  const [errors, warnings, notes] = /** @type {const} */ (['errors', 'warnings', 'notes']).map((total, i) => {
    const here = faults.filter(fault => fault.severity === severities[i]).length;
    return Math.max(here, ...surveys.map(survey => survey[total]));
  });
  const unlisted = errors + warnings + notes - faults.length;
  const kind = faults[0]?.severity ?? 'note';
  // New errors open the panel; the others wait to be asked for.
  if (JSON.stringify(faults) !== listed) {
    listed = JSON.stringify(faults);
    panel.open = errors > 0 || panel.open && panel.className === kind && faults.length > 0;
    $('#fault-list').replaceChildren(...faults.map(describe));
  }
  panel.hidden = !faults.length;
  panel.className = kind;
  setText($('#fault-count'), joined([errors && plural(errors, 'error'), warnings && plural(warnings, 'warning'), notes && plural(notes, 'note')], ', '));
  setText($('#fault-note'), joined([
    stale && 'The pictures are from before the errors.',
    unlisted > 0 && `${unlisted} more are not listed; playproof check --json has them all.`,
  ], ' '));
}

// The gallery can scroll clear of the panel.
new ResizeObserver(() => document.documentElement.style.setProperty('--faults', `${panel.offsetHeight}px`)).observe(panel);
