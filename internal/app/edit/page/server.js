// All talk with the editor's server. Edits go through outbox.js.
import { placed, take } from './place.js';

/** @typedef {Record<string, string>} Seen the version of each file that a view was made from */
/** @typedef {{revision: number, undo: string, redo: string}} Standing */
/** @typedef {import('./conflict.js').Conflict} Conflict */

/**
 * @template T
 * @typedef {{result: T, seen: Seen, standing: Standing}} Answer
 */

/**
 * @typedef {object} Question
 * @property {object} [with] what the route takes
 * @property {Seen} [seen]
 * @property {string} [run]
 * @property {import('./conflict.js').Settlements} [settled]
 */

// The token is shared with this browser's other tabs, so that one which outlived its server can go on with the next.
const given = take('token');
if (given) localStorage.setItem('token', given);

/** The server has answered, and says no. */
export class Refusal extends Error {
  /** @param {{message: string, hint?: string, conflict?: Conflict}} why */
  constructor({ message, hint, conflict }) {
    super(hint ? `${message}; ${hint}` : message);
    this.conflict = conflict;
  }
}

/** The server cannot be reached, or is not the one that served this page. Asking later may work. */
export class Absence extends Error {}

/** @type {(standing: Standing) => void} */
let heard = () => {};

/** @param {typeof heard} listener is told what each answer says of the game as a whole */
export function onStanding(listener) {
  heard = listener;
}

/**
 * @param {string} route of the open game, or from the root if it starts with a slash
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 */
export async function post(route, body, signal) {
  const address = route.startsWith('/') ? route : `/game/${encodeURIComponent(placed('game'))}/${route}`;
  const headers = { 'Playproof-Token': localStorage.getItem('token') ?? '' };
  let response;
  try {
    response = await fetch(address, { method: 'POST', headers, body, signal });
  } catch (error) {
    throw signal?.aborted ? error : new Absence('Playproof has stopped. Start it again, and this page goes on.');
  }
  if (response.ok) return response;
  if (response.status === 403 || response.status === 404) throw new Absence(await response.text());
  throw new Refusal(await response.json());
}

/**
 * @template T
 * @param {string} route
 * @param {Question} [question]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer<T>>}
 */
export async function ask(route, question = {}, signal) {
  const response = await post(route, JSON.stringify(question), signal);
  const answer = await response.json();
  if (answer.standing) heard(answer.standing);
  return answer;
}

/** @typedef {{task: string, done: number, total: number}} Progress */

/**
 * Asks for long work, which the signal stops.
 * @template T
 * @param {string} route
 * @param {object} order
 * @param {(progress: Progress) => void} progressed
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function work(route, order, progressed, signal) {
  const response = await post(route, JSON.stringify({ with: order }), signal);
  const reader = /** @type {ReadableStream<BufferSource>} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const { progress, refusal, result } = JSON.parse(line);
      if (refusal) throw new Refusal(refusal);
      if (!progress) return result;
      progressed(progress);
    }
  }
  throw new Absence('Playproof stopped before it had finished.');
}

/** @param {unknown} error */
export const wasStopped = error => error instanceof DOMException && error.name === 'AbortError';

/** @param {unknown} error as a sentence */
export function messageOf(error) {
  const message = error instanceof Error ? error.message.trim() : String(error);
  const isWord = /^\p{Ll}+ /u.test(message); // a file's name keeps its case
  const opened = isWord ? message[0].toUpperCase() + message.slice(1) : message;
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}

/** @param {number} milliseconds */
export const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/**
 * Makes work run one at a time. Calls during a run lead to one more run after it, however many they are.
 * @param {() => Promise<void>} run
 */
export function coalesced(run) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await run();
      }
    } finally {
      running = false;
    }
  };
}
