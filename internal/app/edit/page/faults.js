// The game's faults: their count in the header, the list under the tabs, and the lists within tabs.
import { button, byID, fill, make, plural } from './dom.js';
import { go } from './place.js';

/**
 * @typedef {object} Fault
 * @property {'error' | 'warning' | 'note'} severity
 * @property {string} code
 * @property {{component?: string, piece?: string, field?: string}} subject
 * @property {string} [file] its name in the game's folder
 * @property {string} [tab] of a workbook
 * @property {number} [line] or a spreadsheet's row
 * @property {number} [column]
 * @property {string} message
 * @property {string} [hint]
 * @property {string} [mend] the tab of the editor in which to mend it
 */

/** @typedef {{errors: number, warnings: number, notes: number, faults: Fault[]}} Faults the gravest first; not all may be listed */

/** @param {Fault} fault */
function visit({ mend = '', subject, file = '', line, column }) {
  go({ tab: mend, component: subject.component ?? '', piece: subject.piece ?? '', field: subject.field ?? '', file, line: String(line ?? ''), column: String(column ?? '') });
}

/**
 * @param {Fault[]} faults
 * @param {{placed?: boolean}} [options] placed also says where each is, and leads there
 */
export function faultList(faults, { placed = false } = {}) {
  /** @param {Fault} fault */
  const entry = fault => make('li', { className: `fault ${fault.severity}` },
    make('p', { className: 'message' },
      make('b', {}, fault.severity),
      make('span', {}, fault.message),
      placed && fault.mend && button('Show', () => visit(fault))),
    fault.hint && make('p', { className: 'hint' }, fault.hint),
    placed && make('p', { className: 'place' }, [[fault.file, fault.line].filter(Boolean).join(':'), fault.code].filter(Boolean).join(' · ')));
  return make('ul', { className: 'faults' }, ...faults.map(entry));
}

/** The faults of the game as it was last checked. The event 'checked' tells of new ones. */
export let gameFaults = /** @type {Fault[]} */ ([]);

const count = byID('fault-count');
const panel = byID('faults');
let listed = '';

count.onclick = () => {
  panel.hidden = !panel.hidden;
  count.ariaExpanded = String(!panel.hidden);
};

/** @param {Faults} found */
export function showFaults(found) {
  const { errors, warnings, notes, faults } = found;
  gameFaults = faults;
  dispatchEvent(new Event('checked'));
  if (JSON.stringify(found) === listed) return;
  listed = JSON.stringify(found);
  const counts = [errors && plural(errors, 'error'), warnings && plural(warnings, 'warning'), notes && plural(notes, 'note')].filter(Boolean);
  const unlisted = errors + warnings + notes - faults.length;
  count.className = faults[0]?.severity ?? '';
  fill(count, counts.slice(0, 2).join(', ') || 'No faults');
  fill(panel,
    faultList(faults, { placed: true }),
    faults.length === 0 && make('p', { className: 'soft' }, 'The game passes every check.'),
    unlisted > 0 && make('p', { className: 'soft' }, `${unlisted} more show once these are mended.`));
}
