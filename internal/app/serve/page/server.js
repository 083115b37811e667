// All talk with the preview's server.
import { state } from './state.js';

/** @import { Game, Survey, Window } from './types.js' */

/** @param {string} lang */
function query(lang) {
  return new URLSearchParams({ game: state.game, lang, paper: state.paper, ink: state.ink });
}

// choice names the switches that change what is drawn.
export const choice = () => `${query(state.lang)}&${new URLSearchParams({ beside: state.beside })}`;

// contents names all that decides which tiles there are.
export const contents = () => JSON.stringify([choice(), state.tab, state.part, state.q, state.backs]);

export class Refusal extends Error {}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function get(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/**
 * @param {Record<string, number[]>} ranges
 * @param {number[] | undefined} was
 * @param {AbortSignal} signal
 * @returns {Promise<Window>}
 */
export function fetchWindow(ranges, was, signal) {
  const { tab, part, q, backs, open } = state;
  const show = JSON.stringify({ tab, part, q, backs, open, ranges, was });
  return get(`/window?${choice()}&${new URLSearchParams({ show })}`, signal);
}

/**
 * Gives one, or two for languages side by side.
 * @param {AbortSignal} signal
 * @returns {Promise<Survey[]>}
 */
export function fetchSurveys(signal) {
  const languages = state.beside ? [state.lang, state.beside] : [state.lang];
  return Promise.all(languages.map(lang => get(`/survey?${query(lang)}`, signal)));
}

/** @param {string} id */
export const pdfAddress = id => `/pdf/${encodeURIComponent(id)}?${query(state.lang)}`;

/**
 * @param {string} hash
 * @param {number} pixels
 * @param {boolean} bleed
 */
export const pictureAddress = (hash, pixels, bleed) => `/picture/${hash}?width=${pixels}${bleed ? '&bleed' : ''}`;

/**
 * Reports the games and their revisions: on connecting, and after each save.
 * A hidden tab lets go, since a browser has only six connections to a server.
 * @param {{heard: (games: Game[], first: boolean) => void, lost: () => void}} listener
 */
export function follow({ heard, lost }) {
  /** @type {EventSource | undefined} */
  let events;
  const connect = () => {
    events?.close();
    if (document.hidden && events) return;
    let first = true;
    events = new EventSource('/events');
    events.onmessage = message => {
      heard(JSON.parse(message.data), first);
      first = false;
    };
    events.onerror = () => {
      first = true;
      lost();
    };
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}
