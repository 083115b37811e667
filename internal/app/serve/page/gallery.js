// The sections, and the reader's place among them.
import { $, arrange, kept, setText } from './dom.js';
import { Section } from './section.js';
import { state, top } from './state.js';

/** @import { Opened, Survey, Window } from './types.js' */

const root = $('#gallery');

/** @type {Map<string, Section>} in the order of the page */
let sections = new Map();

/** @type {string} the key of a tile that gets the focus once it is there */
let awaited = '';

/**
 * @param {Window} view
 * @param {Survey | undefined} survey
 * @param {boolean} saved whether it differs from the last one by a save
 */
export function showGallery(view, survey, saved) {
  const panes = view.sections.filter(pane => pane.shown && pane.found > 0);
  const before = sections;
  sections = new Map(panes.map(pane => [pane.key, kept(before, pane.key, () => new Section(pane))]));
  for (const [key, section] of before) {
    if (!sections.has(key)) section.clear();
  }
  arrange(root, [...sections.values()].map(section => section.element));
  const how = { room: root.clientWidth, revision: view.revision, saved };
  for (const pane of panes) {
    sections.get(pane.key)?.show(pane, how);
    sections.get(pane.key)?.offerPDF(survey);
  }
  $('#empty').hidden = panes.length > 0;
  setText($('#empty'), whyEmpty(view, survey));
  if (awaited && focus(awaited)) awaited = '';
}

/**
 * @param {Window} view
 * @param {Survey | undefined} survey
 */
function whyEmpty(view, survey) {
  if (state.q && view.sections.some(pane => pane.shown)) return `Nothing here matches “${state.q}”.`;
  if (!survey) return '';
  return survey.errors ? 'Nothing can be drawn until the errors are fixed.' : 'There is nothing of this kind in the game yet.';
}

// ranges has the tiles that each section needs.
export const ranges = () => Object.fromEntries([...sections].map(([key, section]) => [key, section.range()]));

export const lacksTiles = () => [...sections.values()].some(section => section.lacksTiles());

/** @param {Section} section */
const offsetOf = section => section.element.offsetTop - root.offsetTop;

// place is from a section's start, since the height of those above it may be a guess.
export function place() {
  const passed = [...sections].filter(([, section]) => offsetOf(section) <= scrollY);
  if (passed.length < 2) return { ...top, y: String(Math.round(scrollY)) };
  const [at, section] = passed[passed.length - 1];
  return { at, y: String(Math.round(scrollY - offsetOf(section))) };
}

export function returnToPlace() {
  const section = sections.get(state.at);
  scrollTo(0, (section ? offsetOf(section) : 0) + (Number(state.y) || 0));
}

/** @param {string} key */
function focus(key) {
  const view = [...sections.values()].flatMap(section => section.views).find(({ tile }) => tile.key === key);
  view?.element.focus();
  return Boolean(view);
}

/**
 * Gives the focus to the tile of an entry that was open, however far that has been turned.
 * @param {Opened} entry
 */
export function reveal(entry) {
  if (entry.tile < 0 || focus(entry.key)) return;
  awaited = entry.key;
  sections.get(entry.section.key)?.approach(entry.tile);
}
