// Keeps the page in step with the state and with the game's files. It first asks for the window, which is
// what the screen has room for, and once that is shown for the survey, which takes all of the game to know.
import { announce, showContents, showSwitches } from './controls.js';
import { $, make, setText } from './dom.js';
import { picturesArrived } from './face.js';
import { showFaults } from './faults.js';
import { lacksTiles, place, ranges, returnToPlace, showGallery } from './gallery.js';
import './keys.js';
import { Refusal, choice, contents, fetchSurveys, fetchWindow, follow } from './server.js';
import { note, onChange, state } from './state.js';
import { expect, showViewer, was } from './viewer.js';

/** @import { Game, Survey, Window } from './types.js' */

// In milliseconds.
const untilSlow = 300;
const picturesFirst = 1500; // that a survey waits at most, since it competes with them for the cores

/** @type {Game[]} */
let games = [];

/** @type {{view: Window, contents: string, open: string} | undefined} */
let shown;

/** @type {{surveys: Survey[], choice: string} | undefined} */
let surveyed;

let placed = false; // whether the gallery has been scrolled to the state's place

/** @type {AbortController | undefined} */
let loading;
let outdated = false; // whether the window that is loading may lack something

/** @type {{of: string, stop: AbortController} | undefined} the last survey that was begun */
let surveying;

/**
 * @param {string} kind
 * @param {string} text
 */
function status(kind, text) {
  $('#status').className = kind;
  setText($('#status'), text);
}

/** @param {unknown} error */
function failed(error) {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  surveying = undefined;
  if (!(error instanceof Refusal)) return status('lost', 'Not connected');
  status('lost', 'Cannot show this');
  $('#gallery').replaceChildren();
  $('#empty').replaceChildren(error.message, ' ', make('a', { href: '/' }, 'Start again'));
  $('#empty').hidden = false;
}

function draw({ saved = false, renamed = false } = {}) {
  if (shown?.contents !== contents()) return;
  const { view } = shown;
  const surveys = surveyed?.choice === choice() ? surveyed.surveys : [];
  showSwitches(view, surveys[0], games);
  showContents(view, surveys[0]);
  showFaults(surveys, view.stale);
  showGallery(view, surveys[0], saved);
  if (!placed) returnToPlace();
  // A game that starts broken has nothing to scroll through yet.
  placed ||= view.sections.length > 0 && !lacksTiles();
  if (!state.open) showViewer(null, choice(), false);
  else if (shown.open === state.open) showViewer(view.open, choice(), renamed);
}

/** @param {AbortSignal} signal */
async function loadOnce(signal) {
  const asked = { contents: contents(), open: state.open };
  const view = await fetchWindow(ranges(), was(), signal);
  if (asked.contents !== contents()) return;
  const saved = shown?.contents === asked.contents && shown.view.revision !== view.revision;
  const renamed = asked.open === state.open && Boolean(view.open) && view.open?.key !== asked.open;
  if (renamed) note({ open: view.open?.key });
  note({ part: view.part });
  shown = { view, contents: contents(), open: renamed ? state.open : asked.open };
  draw({ saved, renamed });
  outdated ||= lacksTiles();
}

// load fetches the window, and again if a save, a switch or a scroll came meanwhile.
async function load() {
  outdated = true;
  if (loading) return;
  const slow = setTimeout(() => status('', 'Drawing…'), untilSlow);
  while (outdated) {
    outdated = false;
    loading = new AbortController();
    await loadOnce(loading.signal).catch(error => {
      shown &&= { ...shown, contents: '' };
      failed(error);
    });
  }
  loading = undefined;
  clearTimeout(slow);
  if (shown?.contents === contents()) survey(shown.view).catch(failed);
}

/** @param {Window} view */
async function survey(view) {
  const of = { choice: choice(), revision: view.revision };
  const last = surveyed?.choice === of.choice ? surveyed.surveys[0] : undefined;
  if (last && last.revision >= of.revision) return status('live', view.bundled ? 'Bundled game' : 'Live');
  if (surveying?.of === JSON.stringify(of)) return;
  surveying?.stop.abort();
  const stop = new AbortController();
  surveying = { of: JSON.stringify(of), stop };
  const slow = setTimeout(() => stop.signal.aborted || status('', 'Checking…'), untilSlow);
  try {
    await new Promise(resolve => setTimeout(resolve, 30)); // for the new tiles to ask for their pictures
    await Promise.race([picturesArrived(), new Promise(resolve => setTimeout(resolve, picturesFirst))]);
    stop.signal.throwIfAborted();
    if (of.choice !== choice()) return;
    const surveys = await fetchSurveys(stop.signal);
    surveyed = { surveys, choice: of.choice };
    if (last) announce(surveys[0]);
    load(); // the server now knows which backs are shared
  } finally {
    clearTimeout(slow);
    if (surveying?.stop === stop) surveying = undefined;
  }
}

/** @param {Game[]} list */
const revisionIn = list => (list.find(game => game.id === state.game) ?? list[0])?.revision;

follow({
  heard(news, first) {
    const saved = revisionIn(news) !== revisionIn(games);
    games = news;
    if (first) surveyed = undefined; // this may be another server, which counts anew
    if (first || saved) load();
  },
  lost: () => status('lost', 'Not connected'),
});

onChange(({ moved }) => {
  if (moved) placed = false;
  expect(choice());
  draw();
  const hasOthers = shown?.contents !== contents();
  if (hasOthers) loading?.abort();
  const lacksOpen = state.open && state.open !== shown?.open;
  if (hasOthers || lacksOpen || lacksTiles()) load();
});

let resizeTimer = 0;
function resized() {
  clearTimeout(resizeTimer);
  resizeTimer = setTimeout(() => {
    draw();
    if (lacksTiles()) load();
  }, 120);
}
addEventListener('resize', () => {
  placed = false; // the sections above the reader's change their height
  resized();
});
new ResizeObserver(resized).observe($('#stage'));
addEventListener('picturelost', load);
addEventListener('scroll', () => {
  if (placed) note(place());
  if (lacksTiles()) load();
}, { passive: true });
