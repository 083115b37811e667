// The reader's place and settings. They live in the address, so that a reload or a bookmark keeps them.

const usual = {
  game: '', lang: '', beside: '', paper: '', ink: '',
  tab: 'pieces', part: '', q: '', open: '',
  at: '', y: '0', // the section at the top of the window, unless it is the first, and how far that is scrolled
  bleed: '', trim: '', safe: '', vision: '', backs: '', size: '100',
};

/** @typedef {keyof typeof usual} Name */
/** @typedef {Partial<typeof usual>} Changes */
/** @typedef {(how: {moved: boolean}) => void} Listener */

const names = /** @type {Name[]} */ (Object.keys(usual));
export const state = { ...usual };
export const top = { at: '', y: '0' };

/** @type {Listener[]} */
const listeners = [];

/** @param {Listener} listener */
export const onChange = listener => listeners.push(listener);

/** @param {boolean} moved */
const tell = moved => listeners.forEach(listener => listener({ moved }));

function read() {
  const query = new URLSearchParams(location.search);
  for (const name of names) state[name] = query.get(name) ?? usual[name];
}

/** @param {Changes} changes */
export function address(changes = {}) {
  const wanted = { ...state, ...changes };
  const set = names.filter(name => wanted[name] !== usual[name]).map(name => [name, wanted[name]]);
  return set.length ? `/?${new URLSearchParams(set)}` : '/';
}

// Browsers refuse many changes of address in a short time, as from a key held down.
let resting = false;
function write() {
  if (resting || address() === location.pathname + location.search) return;
  history.replaceState(history.state, '', address());
  resting = true;
  setTimeout(() => {
    resting = false;
    write();
  }, 350);
}

/**
 * Changes the state without redrawing.
 * @param {Changes} changes
 */
export function note(changes) {
  Object.assign(state, changes);
  write();
}

/** @param {Changes} changes */
export function change(changes) {
  note(changes);
  tell('y' in changes);
}

/**
 * @param {Changes} changes
 * @param {string | null} mark
 */
function push(changes, mark) {
  history.replaceState(history.state, '', address());
  Object.assign(state, changes);
  history.pushState(mark, '', address());
}

/**
 * A change of place, which the browser's Back undoes.
 * @param {Changes} changes
 */
export function go(changes) {
  push({ open: '', ...top, ...changes }, null);
  tell(true);
}

// The large view is a step in the history, so that Back closes it.
const overGallery = 'over the gallery';

let closing = false; // while the history is on its way back to the gallery

/** @param {string} key */
export function open(key) {
  if (state.open) note({ open: key });
  else push({ open: key }, overGallery);
  tell(false);
}

export function close() {
  if (history.state === overGallery && !closing) {
    closing = true;
    history.back();
  }
  change({ open: '' });
}

history.scrollRestoration = 'manual';
addEventListener('popstate', () => {
  const before = { ...state };
  const wasClosing = closing;
  closing = false;
  read();
  const samePlace = before.game === state.game && before.tab === state.tab && before.part === state.part;
  const leftLargeView = before.open && !state.open && samePlace;
  // The switches stay as they were set in the large view.
  if (wasClosing) note(before);
  else if (leftLargeView) note({ ...before, open: '' });
  tell(!wasClosing && !leftLargeView);
});
read();
