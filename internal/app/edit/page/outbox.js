// Edits on their way to the disk, one at a time and in order. What was typed stays here, also over a reload,
// until it is saved or the user gives it up.
import { settle } from './conflict.js';
import { button, make } from './dom.js';
import { notice, showStatus } from './notices.js';
import { placed } from './place.js';
import { Absence, ask, messageOf, pause, Refusal } from './server.js';

/** @typedef {import('./server.js').Seen} Seen */

/**
 * @typedef {object} Edit
 * @property {string} route
 * @property {object} [with] what the route takes
 * @property {Seen} [seen] that of the view on which the edit was made. Saving brings it up to date, in place.
 * @property {string} [typed] what the user would have to type again, if the edit were lost
 * @property {string} [key] the edit replaces an unsaved one with this key, which it must include
 * @property {string} [run] edits in a row with one run are undone together
 * @property {number} [wait] milliseconds to hold it back, in case another with its key follows
 */

/**
 * @typedef {object} Entry
 * @property {Edit} edit
 * @property {(answer: import('./server.js').Answer<any> | undefined) => void} end
 * @property {number} due
 * @property {() => void} [dismiss] takes away the notice of its failure
 */

const storageKey = `outbox ${placed('game')}`;
/** @type {Entry[]} */
let waiting = [];
/** @type {Entry[]} */
let failed = [];
/** @type {Entry | undefined} */
let sending;
let cutOff = false;
let timer = 0;
let begun = 0; // edits so far
/** @type {(() => void)[]} */
const idlers = [];

/**
 * Saves an edit. The answer is undefined if it was given up, or replaced by a later one.
 * A failure is shown to the user, so this never throws.
 * @template T
 * @param {Edit} edit
 * @returns {Promise<import('./server.js').Answer<T> | undefined>}
 */
export function save(edit) {
  for (const entry of [...waiting, ...failed]) {
    if (edit.key && entry.edit.key === edit.key) drop(entry, undefined);
  }
  return new Promise(end => enter({ edit, end, due: Date.now() + (edit.wait ?? 0) }));
}

/**
 * Asks for a view that has all edits so far. Edits that are made on it take its `seen`.
 * @template T
 * @param {string} route
 * @param {object} [order]
 * @param {AbortSignal} [signal]
 * @returns {Promise<import('./server.js').Answer<T>>}
 */
export async function look(route, order, signal) {
  for (;;) {
    await allSent();
    const before = begun;
    const answer = await ask(route, { with: order }, signal);
    if (begun === before) return answer;
  }
}

/** Waits until no edit is on its way. */
export async function allSent() {
  while (sending || waiting.length > 0) await new Promise(resolve => idlers.push(() => resolve(undefined)));
}

/** @param {Entry} entry */
function enter(entry) {
  for (const earlier of waiting) earlier.due = 0;
  begun++;
  waiting.push(entry);
  changed();
}

/**
 * @param {Entry} entry
 * @param {import('./server.js').Answer<unknown> | undefined} answer
 */
function drop(entry, answer) {
  takeOut(entry);
  entry.end(answer);
}

/** @param {Entry} entry */
function takeOut(entry) {
  waiting = waiting.filter(other => other !== entry);
  failed = failed.filter(other => other !== entry);
  entry.dismiss?.();
}

const unsaved = () => [...failed, ...(sending ? [sending] : []), ...waiting];

function changed() {
  store();
  const onItsWay = Boolean(sending) || waiting.length > 0;
  const isStuck = failed.length > 0 || cutOff && onItsWay;
  showStatus(isStuck ? 'unsaved' : onItsWay ? 'saving' : 'saved');
  clearTimeout(timer);
  if (!onItsWay) idlers.splice(0).forEach(wake => wake());
  else if (!sending) timer = setTimeout(sendNext, Math.max(waiting[0].due - Date.now(), 0));
}

function store() {
  const typed = unsaved().map(entry => entry.edit).filter(edit => edit.typed !== undefined);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(typed));
  } catch {
    sessionStorage.removeItem(storageKey); // it is too much to store, and leaving the page still asks first
  }
}

async function sendNext() {
  const entry = /** @type {Entry} */ (waiting.shift());
  sending = entry;
  try {
    entry.end(await send(entry.edit));
  } catch (error) {
    if (isReplaced(entry.edit)) entry.end(undefined);
    else fail(entry, error);
  }
  sending = undefined;
  changed();
  dispatchEvent(new Event('outdated'));
}

/** @param {Edit} edit */
const isReplaced = edit => Boolean(edit.key) && waiting.some(later => later.edit.key === edit.key);

/**
 * Asks until the server is there and no conflict is left.
 * @param {Edit} edit
 */
async function send(edit) {
  /** @type {import('./conflict.js').Settlements} */
  const settled = {};
  for (;;) {
    try {
      const answer = await ask(edit.route, { with: edit.with, seen: edit.seen, run: edit.run, settled });
      cutOff = false;
      if (Object.keys(settled).length === 0) Object.assign(edit.seen ?? {}, answer.seen); // or the view is not what was saved
      return answer;
    } catch (error) {
      cutOff = error instanceof Absence;
      if (isReplaced(edit)) throw error;
      if (cutOff) {
        changed();
        await pause(1000);
        continue;
      }
      const conflict = error instanceof Refusal && error.conflict;
      const keep = conflict && !conflict.lost && await settle(conflict);
      if (!keep) throw error;
      settled[conflict.file] = { version: conflict.version, keep };
    }
  }
}

/**
 * @param {Entry} entry
 * @param {unknown} error
 */
function fail(entry, error) {
  const { typed } = entry.edit;
  const again = () => {
    takeOut(entry);
    enter(entry);
  };
  const giveUp = () => {
    drop(entry, undefined);
    changed();
    dispatchEvent(new Event('outdated'));
  };
  failed.push(entry);
  entry.dismiss = notice(
    make('p', {}, make('b', {}, 'Not saved. '), messageOf(error)),
    button('Try again', again),
    button('Discard', giveUp),
    typed && make('textarea', { readOnly: true, value: typed, rows: typed.includes('\n') ? 4 : 1, dir: 'auto', ariaLabel: 'What you typed' }));
}

/** Takes up the edits that this tab had not saved when it was reloaded. */
export function resume() {
  /** @type {Edit[]} */
  const edits = JSON.parse(sessionStorage.getItem(storageKey) ?? '[]');
  /** @type {Map<string, Seen>} */
  const views = new Map(); // edits on one view must share its versions again
  for (const edit of edits) {
    const view = JSON.stringify(edit.seen ?? {});
    views.set(view, views.get(view) ?? edit.seen ?? {});
    void save({ ...edit, seen: views.get(view), wait: 0 });
  }
  changed();
}

addEventListener('beforeunload', event => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // which ends an edit in a field
  if (unsaved().length > 0) event.preventDefault();
});
