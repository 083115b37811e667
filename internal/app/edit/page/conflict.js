// A file was changed both here and elsewhere: both changes are shown, and the user chooses.
import { button, make } from './dom.js';

/** @typedef {{sign: string, text: string}} Line */
/** @typedef {{file: string, version: string, lost: boolean, mine: Line[], theirs: Line[], apart: boolean}} Conflict */
/** @typedef {'mine' | 'theirs' | 'both'} Keep */
/** @typedef {Record<string, {version: string, keep: Keep}>} Settlements */

/**
 * @param {string} title
 * @param {Line[]} lines
 */
function side(title, lines) {
  /** @param {Line} line */
  const shown = ({ sign, text }) => make(sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span', {}, `${sign} `, make('bdi', {}, text));
  return make('section', { className: 'stack' },
    make('h3', {}, title),
    make('div', { className: 'lines', tabIndex: 0, ariaLabel: title }, ...lines.map(shown)));
}

/**
 * Gives undefined if the user closes the question.
 * @param {Conflict} conflict
 * @returns {Promise<Keep | undefined>}
 */
export function settle({ file, mine, theirs, apart }) {
  /**
   * @param {Keep} keep
   * @param {string} label
   */
  const choice = (keep, label) => button(label, () => dialog.close(keep), { value: keep, className: keep === 'both' ? 'main' : '' });
  // The heading takes the focus, so that a key which was meant for the text chooses nothing.
  const heading = make('h2', { tabIndex: -1, autofocus: true }, `${file} was changed by another program or tab`);
  heading.style.outline = 'none';
  const dialog = make('dialog', { className: 'conflict', ariaLabel: heading.textContent }, make('div', { className: 'stack' },
    heading,
    make('p', {}, 'Nothing has been overwritten. ', apart ? 'The changes are in different lines, so both can be kept.' : 'Both change the same lines.'),
    make('div', { className: 'sides' }, side('Your change, not saved', mine), side('Their change, in the file', theirs)),
    make('p', { className: 'row' },
      choice('theirs', 'Keep only theirs'),
      choice('mine', 'Keep only mine'),
      apart && choice('both', 'Keep both'))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise(resolve => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(/** @type {Keep} */ (dialog.returnValue) || undefined);
    };
  });
}
