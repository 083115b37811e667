// The card on the table, with the boxes of its parts over it.
import { fill, make } from './dom.js';
import { dragged } from './layout-drag.js';
import { added, guidesFor, partsAt, shifted, still } from './layout-geometry.js';
import { shape } from './layout-shapes.js';
import { fitted, Picture } from './picture.js';
import { messageOf } from './server.js';

/** @typedef {import('./layout.js').Part} Part */
/** @typedef {import('./layout-geometry.js').Point} Point */
/** @typedef {import('./layout-geometry.js').Rect} Rect */
/** @typedef {import('./layout-geometry.js').Box} Box */

// In pixels.
const margin = 30;
const handleSide = 9;
const snapReach = 5;
const leastDrag = 4;

/** @type {Point[]} */
const handles = [[0, -1], [1, 0], [0, 1], [-1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** @type {(box: Box, ...children: Element[]) => Element} */
const turned = (box, ...children) => shape('g', { transform: `matrix(${box.matrix.join(' ')})` }, ...children);

/** @type {(kind: string, rect: Rect) => Element} a path, since a rect without height is not drawn */
const outline = (kind, [x, y, width, height]) => shape('path', { class: kind, d: `M${x} ${y}h${width}v${height}h${-width}z` });

export class Stage {
  #picture = new Picture();
  #overlay = shape('svg', { 'aria-hidden': 'true' });
  #tip = make('p', { className: 'tip', hidden: true });
  element = make('div', { className: 'stage table', tabIndex: 0, role: 'application' }, make('div', { className: 'sheet' }, this.#picture.element, this.#tip));
  #editor;
  /** @type {import('./picture.js').Face | undefined} */
  #face;
  /** @type {Part[]} */
  #parts = [];
  /** @type {Part | undefined} */
  #chosen;
  /** @type {Part | undefined} */
  #hovered;
  /** @type {import('./layout-drag.js').Drag | undefined} */
  #drag;
  /** @type {import('./layout-drag.js').Result | undefined} */
  #result;
  #ahead = still; // of the view, by edits that are on their way
  #zoom = 1;
  #pixel = 1; // in millimetres

  /** @param {import('./layout.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#picture.element.append(this.#overlay);
    new ResizeObserver(() => this.#fit()).observe(this.element);
    this.element.onpointerdown = event => this.#press(event);
    this.element.onpointermove = event => this.#move(event);
    this.element.onpointerup = event => this.#release(event);
    this.element.onpointercancel = () => this.giveUp();
    this.element.onpointerleave = () => this.hover(undefined);
    this.element.ondblclick = () => editor.editContent();
  }

  /**
   * @param {Part[]} parts
   * @param {Part | undefined} chosen
   */
  showParts(parts, chosen) {
    if (parts !== this.#parts || chosen !== this.#chosen) this.#ahead = still;
    this.#parts = parts;
    this.#chosen = chosen;
    this.#hovered = undefined;
    this.element.ariaLabel = `The card, with ${chosen?.name ?? 'nothing'} chosen. Arrow keys move it.`;
    this.#draw();
  }

  /** @param {import('./picture.js').Face | undefined} face */
  showFace(face) {
    this.#face = face;
    this.#picture.element.hidden = !face;
    this.#fit();
  }

  /** @param {number} zoom 1 shows the whole card */
  zoom(zoom) {
    this.#zoom = zoom;
    this.#fit();
  }

  /** @param {import('./layout-geometry.js').Shift} by */
  anticipate(by) {
    this.#ahead = added(this.#ahead, by);
    this.#draw();
  }

  /** @param {Part | undefined} part */
  hover(part) {
    if (part === this.#hovered) return;
    this.#hovered = part;
    this.#draw();
  }

  /** Ends a drag without its edit, and tells whether there was one. */
  giveUp() {
    if (!this.#drag) return false;
    this.#end();
    this.#editor.preview(undefined);
    return true;
  }

  #fit() {
    const { offsetWidth, offsetHeight } = this.element;
    if (!this.#face || offsetWidth === 0) return;
    const { cut } = this.#face;
    const width = Math.round(this.#zoom * Math.max(fitted(this.#face, offsetWidth - 2 * margin, offsetHeight - 2 * margin), 60));
    this.#pixel = cut.width / width;
    this.#picture.show(this.#face, width, 'The card');
    this.#overlay.setAttribute('viewBox', `0 0 ${cut.width} ${cut.height}`);
    this.#draw();
  }

  /** @type {(event: MouseEvent) => Point} */
  #pointOf(event) {
    const { left, top } = this.#picture.element.getBoundingClientRect();
    return [(event.clientX - left) * this.#pixel, (event.clientY - top) * this.#pixel];
  }

  /** @param {MouseEvent} event */
  #under(event) {
    return partsAt(this.#parts, this.#pointOf(event), leastDrag * this.#pixel);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const isOnScrollbar = event.target === this.element;
    if (event.button !== 0 || !this.#face || isOnScrollbar) return;
    const handle = event.target instanceof SVGElement ? handles[Number(event.target.dataset.handle)] : undefined;
    const under = this.#under(event);
    // What is chosen can be dragged by any of its box, though smaller parts lie there.
    const holdsChosen = handle || this.#chosen?.parent && under.includes(this.#chosen);
    const part = (holdsChosen ? this.#chosen : under[0]) ?? this.#parts[0];
    if (!part) return;
    if (!event.altKey) this.#editor.choose(part.key);
    if (!part.parent) return;
    const siblings = this.#parts.filter(other => other.parent === part.parent && other.list === part.list);
    const guides = guidesFor(part, this.#parts, this.#face.cut);
    this.#drag = { part, siblings, handle, guides, from: this.#pointOf(event), reach: snapReach * this.#pixel };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#drag) return this.hover(this.#under(event)[0]);
    const to = this.#pointOf(event);
    const { from } = this.#drag;
    if (!this.#result && Math.hypot(to[0] - from[0], to[1] - from[1]) < leastDrag * this.#pixel) return;
    const before = JSON.stringify(this.#result?.edit);
    this.#result = dragged(this.#drag, to, event);
    if (JSON.stringify(this.#result.edit) !== before) this.#editor.preview(this.#result.edit);
    const { says } = this.#result;
    fill(this.#tip, says.length > 40 ? messageOf(says) : says);
    this.#tip.hidden = false;
    this.#tip.style.left = `${Math.max(Math.min(event.clientX + 14, innerWidth - this.#tip.offsetWidth - 8), 8)}px`;
    this.#tip.style.top = `${event.clientY + 20}px`;
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [drag, result] = [this.#drag, this.#result];
    if (!drag) return;
    this.#end();
    if (result?.edit) {
      if (!result.gap) this.anticipate(result.by);
      void this.#editor.act(() => result.edit);
    } else if (!result && !drag.handle) {
      const under = this.#under(event);
      const behind = event.altKey && this.#chosen ? under.indexOf(this.#chosen) + 1 : 0;
      this.#editor.choose((under[behind % under.length] ?? drag.part).key);
    }
  }

  #end() {
    this.#drag = undefined;
    this.#result = undefined;
    this.#tip.hidden = true;
    this.#draw();
  }

  #draw() {
    if (!this.#face) return;
    const { width, height, safe } = this.#face.cut;
    const hovered = !this.#drag && this.#hovered?.parent && this.#hovered !== this.#chosen ? this.#hovered.boxes : [];
    const [across, down] = this.#result?.guides ?? [];
    const beyond = margin / 2 * this.#pixel;
    fill(this.#overlay,
      this.#result && outline('safe', [safe, safe, width - 2 * safe, height - 2 * safe]),
      ...hovered.map(box => turned(box, outline('hovered', box.rect))),
      across !== undefined && outline('guide', [across, -beyond, 0, height + 2 * beyond]),
      down !== undefined && outline('guide', [-beyond, down, width + 2 * beyond, 0]),
      ...this.#marks());
  }

  #marks() {
    const part = this.#drag?.part ?? this.#chosen;
    if (!part?.parent || part.boxes.length === 0) return [];
    const [first, ...repeats] = part.boxes;
    const rect = shifted(first.rect, this.#result?.by ?? this.#ahead);
    const gap = this.#result?.gap;
    // A turned box moves in its parent, and turns about its own middle.
    const angle = (Math.atan2(first.matrix[1], first.matrix[0]) - Math.atan2(part.room.matrix[1], part.room.matrix[0])) * 180 / Math.PI;
    const turn = `rotate(${angle} ${rect[0] + rect[2] / 2} ${rect[1] + rect[3] / 2})`;
    return [
      ...repeats.map(box => turned(box, outline('hovered', box.rect))),
      turned(part.room,
        ...part.list === 'elements' ? [] : [outline('room', part.room.rect)],
        ...gap ? [outline('gap', gap)] : [],
        shape('g', { transform: turn }, outline('halo', rect), outline('chosen', rect), ...this.#handles(part, rect))),
    ];
  }

  /** @type {(part: Part, rect: Rect) => Element[]} */
  #handles({ locks }, [x, y, width, height]) {
    const side = handleSide * this.#pixel;
    const isMoving = this.#result && !this.#drag?.handle;
    if (locks.all || isMoving) return [];
    return handles.flatMap(([right, down], index) => {
      const isLocked = right && locks.width || down && locks.height || right < 0 && locks.x || down < 0 && locks.y;
      const wouldCover = down < 0 && height < 2 * side || right < 0 && width < 2 * side; // the box, which must be left to drag
      if (isLocked || wouldCover) return [];
      const cursor = right && down ? right === down ? 'nwse' : 'nesw' : right ? 'ew' : 'ns';
      const middle = [x + width * (right + 1) / 2, y + height * (down + 1) / 2];
      return [shape('rect', { class: `handle ${cursor}`, 'data-handle': index, x: middle[0] - side / 2, y: middle[1] - side / 2, width: side, height: side, rx: side / 5 })];
    });
  }
}
