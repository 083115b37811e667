// The keyboard.
import { $ } from './dom.js';
import { change, close, state } from './state.js';
import { isOpen, turn, turnTo, zoom } from './viewer.js';

/** @typedef {Record<string, () => void>} Keys */

/** @param {'bleed' | 'trim' | 'safe'} guide */
const flip = guide => () => change({ [guide]: state[guide] ? '' : 'on' });

const allTiles = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll('.tile')]);

/** @param {Element} tile */
const box = tile => tile.getBoundingClientRect();

/**
 * Moves the focus to the next tile, or to the nearest one in the next row.
 * @param {1 | -1} by
 */
function step(by, rows = false) {
  const tiles = allTiles();
  const at = tiles.findIndex(tile => tile === document.activeElement);
  if (at < 0) return tiles.find(tile => box(tile).bottom > $('#bar').offsetHeight)?.focus();
  if (!rows) return tiles[at + by]?.focus();
  const from = box(tiles[at]);
  const onward = by > 0 ? tiles.slice(at + 1) : tiles.slice(0, at).reverse();
  const first = onward.find(tile => box(tile).top !== from.top);
  if (!first) return;
  const row = onward.filter(tile => box(tile).top === box(first).top);
  row.sort((a, b) => Math.abs(box(a).left - from.left) - Math.abs(box(b).left - from.left))[0].focus();
}

/** @type {Keys} */
const guides = { b: flip('bleed'), t: flip('trim'), s: flip('safe') };
/** @type {Keys} */
const anywhere = { '/': () => /** @type {HTMLInputElement} */ ($('#search')).select() };
/** @type {Keys} */
const inViewer = {
  ArrowLeft: () => turn(-1), ArrowRight: () => turn(1), Home: () => turnTo('first'), End: () => turnTo('last'), Escape: close, z: () => zoom(),
};
/** @type {Keys} */
const inGallery = { ArrowLeft: () => step(-1), ArrowRight: () => step(1) };
/** @type {Keys} */
const onTile = { ...inGallery, ArrowUp: () => step(-1, true), ArrowDown: () => step(1, true) };
/** @type {Keys} */
const inSearch = { Enter: () => allTiles()[0]?.click(), ArrowDown: () => allTiles()[0]?.focus() };

/**
 * A list keeps the focus once it has been set, so it gets only the keys that the page has no use for, such as up and down.
 * @param {Element} target
 * @returns {Keys}
 */
function keysAt(target) {
  if (target.matches('#search')) return inSearch;
  if (isOpen()) return { ...anywhere, ...guides, ...inViewer };
  if (target.matches('[type=range]')) return { ...anywhere, ...guides };
  return { ...anywhere, ...guides, ...target.matches('.tile') ? onTile : inGallery };
}

addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !(event.target instanceof Element)) return;
  const action = keysAt(event.target)[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
