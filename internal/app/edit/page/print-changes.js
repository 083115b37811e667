// What has changed since the game was last recorded as printed.
import { button, make, plural } from './dom.js';

/** @typedef {{key: string, old: string, new: string}} Edit */
/** @typedef {{component: string, id: string, change: string, old_copies: number, copies: number, fields?: Edit[], tiles?: string[]}} PieceChange */
/** @typedef {{rules: Edit[] | null, pieces: PieceChange[] | null, rulebook: boolean, books?: {id: string, change: string}[]}} Changes */
/** @typedef {{recorded: boolean, changes?: Changes}} Since */

const mostListed = 100;

/** @param {string} value */
function short(value) {
  const letters = [...value || 'nothing'];
  return letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : letters.join('');
}

/** @param {Edit} edit */
const editOf = edit => `${edit.key}: ${short(edit.old)} → ${short(edit.new)}`;

/** @param {PieceChange} piece */
function detailsOf({ change, old_copies: before, copies, fields = [], tiles }) {
  if (change === 'added' || change === 'removed') return [`${change}, ${plural(Math.max(before, copies), 'piece')}`];
  const details = fields.map(editOf);
  if (change === 'changed' && details.length === 0) details.push('its look');
  if (tiles) details.push(`tiles ${tiles.join(', ')}`);
  if (before !== copies) details.push(`copies: ${before} → ${copies}`);
  return details;
}

/**
 * @param {string} name
 * @param {string[]} details
 */
const entry = (name, details) => make('li', {}, make('b', {}, name), ...details.map(detail => make('small', { dir: 'auto' }, detail)));

/**
 * @param {Since} since
 * @param {(pdf: string) => void} choose
 */
export function changesOf({ recorded, changes }, choose) {
  /** @param {string} text */
  const only = text => [make('p', { className: 'soft' }, text)];
  if (!recorded) return only('No print is recorded in this language. Take a PDF, print it and record it; after that you need print only what changes.');
  if (!changes) return only('This shows once the errors are mended.');
  const pieces = changes.pieces ?? [];
  const books = [...changes.rulebook ? [{ id: 'rulebook', change: 'changed' }] : [], ...changes.books ?? []];
  const entries = [
    ...(changes.rules ?? []).map(edit => entry(`rules.${edit.key}`, [`${short(edit.old)} → ${short(edit.new)}`])),
    ...books.map(({ id, change }) => entry(id, [change])),
    ...pieces.slice(0, mostListed).map(piece => entry(`${piece.component}/${piece.id}`, detailsOf(piece))),
  ];
  if (entries.length === 0) return only('Nothing has changed.');
  return [
    pieces.length > 0 && button(`Reprint ${plural(pieces.length, 'piece')}`, () => choose('reprint')),
    ...books.filter(({ change }) => change !== 'removed').map(({ id }) => button(`Print the ${id === 'rulebook' ? id : `book ${id}`}`, () => choose(id))),
    make('ul', { className: 'changes' }, ...entries),
    pieces.length > mostListed && make('small', {}, `And ${plural(pieces.length - mostListed, 'more piece')}.`),
  ];
}
