// What a drag on the card comes to.
import { across, along, holds, isStill, shifted, snapped, still, within } from './layout-geometry.js';

/** @typedef {import('./layout.js').Part} Part */
/** @typedef {import('./layout-geometry.js').Point} Point */
/** @typedef {import('./layout-geometry.js').Rect} Rect */

/**
 * @typedef {object} Drag
 * @property {Part} part
 * @property {Part[]} siblings itself too
 * @property {Point} from
 * @property {Point} [handle] -1, 0 or 1 for each axis; there is none for a move
 * @property {import('./layout-geometry.js').Guides} guides
 * @property {number} reach of a guide
 */

/**
 * @typedef {object} Result
 * @property {import('./layout.js').Edit} [edit] there is none where letting go would change nothing
 * @property {import('./layout-geometry.js').Shift} by how the box is to be shown
 * @property {(number | undefined)[]} guides the one across and the one down that it has snapped to
 * @property {Rect} [gap] that it would go into, in its row or column
 * @property {string} says
 */

/** @typedef {{shiftKey: boolean, ctrlKey: boolean, metaKey: boolean}} Keys */

const smallest = 0.2;
const axes = /** @type {const} */ ([0, 1]);

/** @param {number} length */
const mm = length => String(Math.round(length * 10) / 10);

/**
 * @param {Drag} drag
 * @param {Keys} keys Ctrl turns snapping off
 * @param {0 | 1} axis
 * @param {number} origin
 */
function snapping({ guides, reach }, keys, axis, origin) {
  const isOff = keys.ctrlKey || keys.metaKey;
  return { guides: isOff ? [] : guides[axis], reach, origin, step: isOff ? 0.1 : 0.5 };
}

/**
 * @param {Drag} drag
 * @param {Point} to
 * @param {Keys} keys
 * @returns {Result}
 */
export function dragged(drag, to, keys) {
  /** @type {Point} */
  const way = [to[0] - drag.from[0], to[1] - drag.from[1]];
  const { part } = drag;
  if (part.locks.all) return { by: still, guides: [], says: part.locks.all };
  if (drag.handle) return sized(drag, drag.handle, way, keys);
  if (part.list === 'elements') return moved(drag, way, keys);
  const isOnlyOne = drag.siblings.filter(sibling => sibling.boxes.length > 0).length === 1;
  const staysIn = holds(part.room.rect, within(part.room, to), 1) && !isOnlyOne;
  return staysIn || part.locks.free ? reordered(drag, within(part.room, to), way) : moved(drag, way, keys);
}

/** @type {(drag: Drag, way: Point, keys: Keys) => Result} Shift keeps to one direction */
function moved(drag, way, keys) {
  const { key, list, locks, room, boxes: [{ rect }] } = drag.part;
  const isFree = list === 'elements';
  const wanted = along(room, way);
  const lesser = Math.abs(wanted[0]) < Math.abs(wanted[1]) ? 0 : 1;
  const [x, y] = axes.map(axis => {
    const isHeld = isFree && locks['xy'[axis]] || keys.shiftKey && axis === lesser;
    const edges = [0, 0.5, 1].map(share => rect[axis] + share * rect[axis + 2]);
    return isHeld ? { by: 0 } : snapped(edges, wanted[axis], snapping(drag, keys, axis, room.rect[axis]));
  });
  const by = { ...still, x: x.by, y: y.by };
  const place = `${mm(rect[0] + by.x - room.rect[0])}, ${mm(rect[1] + by.y - room.rect[1])} mm`;
  return {
    by,
    edit: isStill(by) ? undefined : { element: key, action: isFree ? 'shift' : 'free', by },
    guides: [x.guide, y.guide],
    says: isFree ? locks['yx'[lesser]] ?? place : `Out of its ${list}, to lie freely`,
  };
}

/** @type {(drag: Drag, handle: Point, way: Point, keys: Keys) => Result} Shift keeps the proportions */
function sized(drag, handle, way, keys) {
  const { key, list, room, boxes: [box] } = drag.part;
  const { rect } = box;
  const wanted = along(box, way);
  const edges = axes.map(axis => {
    if (handle[axis] === 0) return { by: 0 };
    const [near, far] = [rect[axis], rect[axis] + rect[axis + 2]];
    const [edge, fixed] = handle[axis] > 0 ? [far, near] : [near, far];
    return snapped([edge], wanted[axis], snapping(drag, keys, axis, fixed));
  });
  /** @type {number[]} */
  const growth = axes.map(axis => handle[axis] && Math.max(handle[axis] * edges[axis].by, smallest - rect[axis + 2]));
  if (keys.shiftKey && handle[0] && handle[1] && rect[2] > 0) growth[1] = growth[0] * rect[3] / rect[2];
  // The far side stays where it is on the card, though the box turns about its new middle.
  const middle = along(room, across(box, [handle[0] * growth[0] / 2, handle[1] * growth[1] / 2]));
  const corner = list === 'elements' ? [middle[0] - growth[0] / 2, middle[1] - growth[1] / 2] : [0, 0];
  const by = { x: corner[0], y: corner[1], width: growth[0], height: growth[1] };
  const [, , width, height] = shifted(rect, by);
  return {
    by,
    edit: isStill(by) ? undefined : { element: key, action: 'shift', by },
    guides: edges.map(edge => edge.guide),
    says: `${mm(width)} × ${mm(height)} mm`,
  };
}

/** @type {(drag: Drag, to: Point, way: Point) => Result} */
function reordered({ part, siblings }, to, way) {
  const axis = part.list === 'row' ? 0 : 1;
  const [x, y] = along(part.room, way);
  const by = { ...still, x, y };
  const from = siblings.indexOf(part);
  const passed = siblings.filter((other, index) => {
    const rect = other.boxes[0]?.rect;
    const isBeyondMiddle = rect && to[axis] > rect[axis] + rect[axis + 2] / 2;
    return rect && index !== from && isBeyondMiddle === index > from;
  });
  if (passed.length === 0) return { by, guides: [], says: part.locks.free ?? `Drag it past another, or out of its ${part.list}` };
  const isLater = siblings.indexOf(passed[0]) > from;
  const other = passed[isLater ? passed.length - 1 : 0];
  const gap = /** @type {Rect} */ ([...other.boxes[0].rect]);
  if (isLater) gap[axis] += gap[axis + 2];
  gap[axis + 2] = 0;
  return { by, gap, guides: [], edit: { element: part.key, action: 'reorder', to: siblings.indexOf(other) }, says: `${isLater ? 'After' : 'Before'} ${other.name}` };
}
