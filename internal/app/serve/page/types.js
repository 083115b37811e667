// What the server sends. The Go types of the same names say what each field means.

/**
 * @typedef {{width: number, height: number, bleed: number, safe: number, outline: string, uncut: string}} Cut
 * @typedef {{name?: string, hash: string, cut: Cut, language: string}} Face
 * @typedef {{key: string, id: string, kind: string, title: string, note?: string}} Heading
 */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} title
 * @property {number} [copies]
 * @property {string} [source]
 * @property {[string, string][]} [fields]
 * @property {Face[]} faces
 * @property {string} fault
 */

/**
 * @typedef {Entry & {opens: string, sharedBy?: number}} Tile
 * @typedef {Entry & {section: Heading, was: number[], tile: number, position: number, count: number, around: string[], first: string, last: string}} Opened
 * @typedef {Heading & {shown: boolean, count: number, copies: number, found: number, mixed: boolean, length: number, from: number, tiles: Tile[]}} Pane
 */

/**
 * @typedef {object} Window
 * @property {string} game
 * @property {string} title
 * @property {boolean} bundled
 * @property {string} language
 * @property {string} paper
 * @property {string} ink
 * @property {string[]} languages
 * @property {{value: string, title: string}[]} papers
 * @property {string[]} inks
 * @property {number} revision
 * @property {boolean} stale
 * @property {number} books
 * @property {string} part
 * @property {Pane[]} sections
 * @property {Opened | null} open
 */

/**
 * @typedef {object} Fault
 * @property {string} severity
 * @property {string} code
 * @property {string} message
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [hint]
 * @property {string} [source]
 * @property {number} [caret]
 * @property {string} [item]
 */

/**
 * @typedef {object} Survey
 * @property {number} errors
 * @property {number} warnings
 * @property {number} notes
 * @property {Fault[]} faults
 * @property {number} revision
 * @property {string[]} pdfs
 * @property {number} bookPages
 * @property {{key: string, title: string, removed: boolean}[]} changes
 * @property {number} changed
 */

/** @typedef {{id: string, revision: number}} Game */

export {};
