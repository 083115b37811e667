// One section of the gallery. Only its tiles near the screen exist; the others are empty room.
import { arrange, clamp, joined, make, plural, setText } from './dom.js';
import { pdfAddress } from './server.js';
import { state } from './state.js';
import { TileView, gap, sizeOf } from './tile.js';

/** @import { Cut, Pane, Survey, Tile } from './types.js' */

// Up to so many, the tiles flow and come all at once. More stand in a grid, where the place of any can be worked out.
const fewTiles = 40;
const beyondScreen = 400; // pixels of tiles that are kept ready
const guessedCell = { width: 200, height: 300 };

/** @type {Record<string, string>} */
const things = { pdf: 'page', rulebook: 'page', deck: 'card', sheets: 'sheet', board: 'board' };

/** @param {Cut} cut */
export const measure = ({ width, height }) => `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;

/** @param {Tile} tile */
const lookOf = tile => `${tile.copies} ${tile.faces.map(face => face.hash)}`;

export class Section {
  title = make('h2', { dir: 'auto' });
  facts = make('p');
  download = make('a', { className: 'download', download: '' });
  note = make('p', { className: 'note', dir: 'auto' });
  grid = make('div', { className: 'tiles' });
  element = make('section', {}, make('header', {}, this.title, this.facts, this.download), this.note, this.grid);

  /** @type {TileView[]} from pane.from on */
  views = [];
  size = '';
  cell = guessedCell; // holds the largest tile that has been seen
  cellFor = '';
  columns = 1;
  flowedHeight = 0;

  /** @param {Pane} pane */
  constructor(pane) {
    this.pane = pane;
  }

  get inGrid() {
    return this.pane.length > fewTiles;
  }

  get rowHeight() {
    return this.cell.height + gap.down;
  }

  /**
   * @param {Pane} pane
   * @param {{room: number, revision: number, saved: boolean}} how
   */
  show(pane, { room, revision, saved }) {
    if (!this.inGrid && this.views.length) this.flowedHeight = this.grid.offsetHeight;
    const before = this.views.map(view => view.tile);
    this.views = this.viewsFor(pane);
    this.pane = pane;
    this.views.forEach((view, i) => view.show(pane.tiles[i], pane.kind, room));
    arrange(this.grid, this.views.map(view => view.element));
    this.measureCell(room, revision);
    this.makeRoom(room);
    this.showHeader();
    if (saved && before.length) this.ringChanges(before);
  }

  /**
   * A tile that took the place of a vanished one was renamed, as when a card's id follows its title, and keeps its view.
   * @param {Pane} pane
   */
  viewsFor(pane) {
    const old = new Map(this.views.map(view => [view.tile.key, view]));
    const keys = new Set(pane.tiles.map(tile => tile.key));
    const views = pane.tiles.map((tile, i) => {
      const there = this.views[pane.from + i - this.pane.from];
      const renamed = there && !keys.has(there.tile.key) && pane.length === this.pane.length && pane.found === pane.count;
      return old.get(tile.key) ?? (renamed ? there : new TileView(tile));
    });
    const used = new Set(views);
    for (const view of this.views) {
      if (!used.has(view)) view.faces.clear();
    }
    return views;
  }

  /**
   * Leaves out those off the screen, which may only have moved up to it.
   * @param {Tile[]} before
   */
  ringChanges(before) {
    const known = new Set(before.map(lookOf));
    for (const view of this.views.filter(({ tile }) => !known.has(lookOf(tile)))) {
      const box = view.element.getBoundingClientRect();
      if (box.bottom > 0 && box.top < innerHeight) view.ring();
    }
  }

  /**
   * @param {number} room
   * @param {number} revision
   */
  measureCell(room, revision) {
    const sizes = this.pane.tiles.map(tile => sizeOf(tile, this.pane.kind, room));
    if (!sizes.length) return;
    const layout = JSON.stringify([room, revision, state.size, state.bleed, state.beside, state.backs, state.paper]);
    if (layout === this.cellFor) sizes.push(this.cell);
    this.cellFor = layout;
    this.cell = { width: Math.max(...sizes.map(size => size.width)), height: Math.max(...sizes.map(size => size.height)) };
  }

  /** @param {number} room */
  makeRoom(room) {
    const { style } = this.grid;
    this.columns = Math.max(Math.floor((room + gap.across) / (this.cell.width + gap.across)), 1);
    const height = Math.ceil(this.pane.length / this.columns) * this.rowHeight - gap.down;
    this.grid.classList.toggle('grid', this.inGrid);
    if (this.inGrid) {
      style.height = `${height}px`;
      style.paddingTop = `${Math.floor(this.pane.from / this.columns) * this.rowHeight}px`;
    } else {
      style.height = this.views.length ? '' : `${this.flowedHeight || height}px`;
      style.paddingTop = '';
    }
    style.gridTemplateColumns = `repeat(${this.columns}, ${this.cell.width}px)`;
    style.gridAutoRows = `${this.cell.height}px`;
    this.views.forEach(({ element }, i) => {
      element.style.gridColumnStart = i === 0 ? String(this.pane.from % this.columns + 1) : '';
    });
  }

  showHeader() {
    const { key, id, kind, title, note, count, found, copies, mixed, tiles } = this.pane;
    const sizes = new Set(tiles.flatMap(tile => tile.faces.slice(0, 1)).map(face => measure(face.cut)));
    if (sizes.size) this.size = sizes.size === 1 ? [...sizes][0] : '';
    const all = plural(count, things[kind] ?? 'piece');
    this.element.className = kind;
    setText(this.title, key === 'pdf:complete' ? 'The whole game' : title || id);
    setText(this.note, note ?? '');
    setText(this.facts, joined([
      found < count ? `${found} of ${all}` : all,
      copies !== count && `${copies} to print`,
      !mixed && kind !== 'box' && this.size,
    ]));
  }

  /** @param {Survey | undefined} survey */
  offerPDF(survey) {
    const { id } = this.pane;
    this.download.hidden = !survey?.pdfs.includes(id);
    setText(this.download, survey?.errors ? 'Fix the errors to print' : `${id}.pdf`);
    if (survey?.errors) this.download.removeAttribute('href');
    else this.download.href = pdfAddress(id);
  }

  // range is the tiles that are near the screen: from one place up to another.
  range() {
    const box = this.grid.getBoundingClientRect();
    const top = -box.top - beyondScreen;
    const bottom = innerHeight - box.top + beyondScreen;
    if (bottom < 0 || top > box.height) return [0, 0];
    if (!this.inGrid) return [0, fewTiles];
    return [Math.max(Math.floor(top / this.rowHeight), 0) * this.columns, Math.ceil(bottom / this.rowHeight) * this.columns];
  }

  lacksTiles() {
    const [from, to] = this.range().map(place => clamp(place, 0, this.pane.length));
    return from < to && (from < this.pane.from || to > this.pane.from + this.views.length);
  }

  /**
   * Scrolls to where a tile will be.
   * @param {number} place
   */
  approach(place) {
    const row = Math.floor(place / this.columns);
    scrollBy(0, this.grid.getBoundingClientRect().top + row * this.rowHeight - innerHeight / 3);
  }

  clear() {
    for (const view of this.views) view.faces.clear();
  }
}
