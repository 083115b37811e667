// A language's texts, and how far each has come.

/** @typedef {'done' | 'fuzzy' | 'missing' | 'faulty'} State */
/** @typedef {{id: string, text: string, state: State, name?: string, pieces?: string[]}} Slot a translation, or the place for one */
/** @typedef {import('./faults.js').Fault & {text?: string}} TextFault */

/**
 * @typedef {object} About
 * @property {string} source
 * @property {{sign: string, words: string}[]} [changes] since its translation was made
 * @property {string[]} [notes]
 * @property {string[]} [markers]
 * @property {boolean} [plain] it is not read as markup
 * @property {string[]} in each a book's id, or component/id
 * @property {Slot[]} [places] for translations that hold in one place only
 */

/** @typedef {Slot & About} Text */

export const stateTitles = { done: 'Translated', fuzzy: 'Its source has changed', missing: 'To do', faulty: 'Has a fault' };

/** @param {string} place a book's id, or component/id */
export const partOf = place => place.split('/')[0];

/**
 * The gravest state among a text's translations.
 * @param {Text} text
 * @param {Set<string | undefined>} faulty the ids of translations with a fault, such as one that does not fit
 * @returns {State}
 */
export function stateOf(text, faulty) {
  const states = [text, ...text.places?.filter(place => place.text) ?? []].map(slot => faulty.has(slot.id) ? 'faulty' : slot.state);
  return /** @type {const} */ (['faulty', 'fuzzy', 'missing']).find(state => states.includes(state)) ?? 'done';
}

/**
 * What a translation must have as its source has it.
 * @param {Text} text
 */
export function placeholdersOf({ source, plain, markers = [] }) {
  const pattern = plain ? /<\/?\d+>/g : /\{\{.*?\}\}|(?<!\\)\{[^{}\s]+\}|\[\^[^\]]+\]/gs;
  return [...new Set([...source.match(pattern) ?? [], ...markers])];
}
