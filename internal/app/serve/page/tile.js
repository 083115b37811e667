// One tile of the gallery. It is made once and then updated, so that nothing flickers.
import { clamp, make, plural, setText } from './dom.js';
import { Faces, extent, pixelsOf } from './face.js';
import { open, state } from './state.js';

/** @import { Face, Tile } from './types.js' */

// In pixels, as in gallery.css.
export const gap = { across: 20, down: 18 };
const betweenFaces = 8;
const captionHeight = 24;
const labelHeight = 21;
const undrawn = { width: 120, height: 120 };

/** @type {Record<string, number>} */
const usualScales = { pdf: 0.7, rulebook: 2.4, sheets: 2.4, board: 2.4 };

/**
 * In pixels a millimetre. It starts from a size that suits the kind, and fills the row.
 * @param {string} kind
 * @param {Face[]} faces
 * @param {number} room
 */
function scaleOf(kind, faces, room) {
  const widest = Math.max(...faces.map(face => extent(face).width));
  const longest = Math.max(...faces.map(({ cut }) => Math.max(cut.width, cut.height)));
  const usual = usualScales[kind] ?? (longest < 30 ? 4.6 : 3.1);
  const wanted = usual * clamp(Number(state.size) || 100, 10, 400) / 100;
  const abreast = state.beside ? 2 : 1;
  const columns = abreast * Math.max(Math.round((room + gap.across) / (widest * wanted + gap.across) / abreast), 1);
  return Math.floor((room - 1 + gap.across) / columns - gap.across) / widest;
}

/**
 * The pixels that a tile takes.
 * @param {Tile} tile
 * @param {string} kind
 * @param {number} room
 */
export function sizeOf({ faces }, kind, room) {
  if (!faces.length) return { width: undrawn.width, height: undrawn.height + captionHeight };
  const sizes = faces.map(face => pixelsOf(face, scaleOf(kind, faces, room)));
  const step = Math.max(...sizes.map(size => size.width)) + betweenFaces;
  const height = Math.max(...sizes.map(size => size.height)) + (state.beside ? labelHeight : 0);
  const abreast = clamp(Math.floor((room + betweenFaces) / step), 1, faces.length);
  const lines = Math.ceil(faces.length / abreast);
  return { width: abreast * step - betweenFaces, height: lines * (height + betweenFaces) - betweenFaces + captionHeight };
}

/**
 * @param {Tile} tile
 * @param {string} kind
 */
function noteOf({ sharedBy, copies = 1 }, kind) {
  if (sharedBy) return `of ${plural(sharedBy, kind === 'deck' ? 'card' : 'piece')}`;
  if (copies === 0) return 'not printed';
  return copies === 1 ? '' : `×${copies}`;
}

export class TileView {
  title = make('bdi');
  note = make('small');
  faces = new Faces(make('span', { className: 'faces' }), { lazy: true });
  element = make('button', { className: 'tile', type: 'button' }, this.faces.element, make('span', { className: 'caption' }, this.title, this.note));

  /** @param {Tile} tile */
  constructor(tile) {
    this.tile = tile;
    this.element.onclick = () => open(this.tile.opens);
    this.element.onanimationend = () => this.element.classList.remove('changed');
  }

  /**
   * @param {Tile} tile
   * @param {string} kind
   * @param {number} room
   */
  show(tile, kind, room) {
    this.tile = tile;
    this.element.title = tile.title;
    this.element.dataset.fault = tile.fault;
    this.element.classList.toggle('unprinted', tile.copies === 0);
    setText(this.title, tile.title);
    setText(this.note, noteOf(tile, kind));
    this.faces.show(tile.faces, scaleOf(kind, tile.faces, room), face => face.language);
  }

  // ring marks it briefly as changed.
  ring() {
    this.element.classList.add('changed');
    for (const animation of this.element.getAnimations()) animation.currentTime = 0;
  }
}
