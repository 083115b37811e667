// Sums on the boxes of a card, in millimetres: what is under the pointer, and where a box snaps to.

/** @typedef {import('./layout.js').Part} Part */
/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Rect x, y, width and height */
/** @typedef {{rect: Rect, matrix: number[], lines?: Rect[]}} Box the matrix turns it as it lies on the card */
/** @typedef {{x: number, y: number, width: number, height: number}} Shift */
/** @typedef {[number[], number[]]} Guides the lines across and down that a box may snap to */

/** @type {Shift} */
export const still = Object.freeze({ x: 0, y: 0, width: 0, height: 0 });

/** @type {(a: Shift, b: Shift) => Shift} */
export const added = (a, b) => ({ x: a.x + b.x, y: a.y + b.y, width: a.width + b.width, height: a.height + b.height });

/** @type {(by: Shift) => boolean} */
export const isStill = by => Object.values(by).every(length => Math.abs(length) < 0.001);

/** @type {(rect: Rect, by: Shift) => Rect} */
export const shifted = ([x, y, width, height], by) => [x + by.x, y + by.y, width + by.width, height + by.height];

/** @type {(box: Box) => boolean} */
export const isUpright = ({ matrix }) => Math.abs(matrix[0] - 1) < 1e-6;

/** @type {(box: Box, point: Point) => Point} a place on the card, as it is within the box before that is turned */
export function within(box, [x, y]) {
  const inner = new DOMMatrix(box.matrix).inverse().transformPoint({ x, y });
  return [inner.x, inner.y];
}

/** @type {(box: Box, way: Point) => Point} a way on the card, as it runs within the box */
export const along = ({ matrix: [a, b, c, d] }, [x, y]) => [a * x + b * y, c * x + d * y];

/** @type {(box: Box, way: Point) => Point} the reverse of along */
export const across = ({ matrix: [a, b, c, d] }, [x, y]) => [a * x + c * y, b * x + d * y];

/** @type {(rect: Rect, point: Point, slack?: number) => boolean} */
export const holds = ([x, y, width, height], point, slack = 0) =>
  point[0] >= x - slack && point[0] <= x + width + slack && point[1] >= y - slack && point[1] <= y + height + slack;

/**
 * The parts at a point, the likeliest first: printed words, and then the smallest. A frame that lies on top does not hide them.
 * @param {Part[]} parts
 * @param {Point} point
 * @param {number} slack for what is too thin to hit
 */
export function partsAt(parts, point, slack) {
  const hits = parts.toReversed().flatMap(part => {
    const box = part.boxes.find(each => holds(each.rect, within(each, point), Math.min(each.rect[2], each.rect[3]) < slack ? slack : 0));
    if (!box) return [];
    const isOnWords = box.lines?.some(line => holds(line, within(box, point)));
    return [{ part, size: isOnWords ? 0 : box.rect[2] * box.rect[3] }];
  });
  return hits.sort((a, b) => a.size - b.size).map(hit => hit.part);
}

/**
 * The edges and middles of the card, of its safe zone, of a part's parent, and of the parts that do not move with it.
 * @param {Part} part
 * @param {Part[]} parts
 * @param {import('./picture.js').Cut} cut
 * @returns {Guides}
 */
export function guidesFor(part, parts, { width, height, safe }) {
  if (!isUpright(part.boxes[0])) return [[], []];
  const others = parts.filter(other => !`${other.key}.`.startsWith(`${part.key}.`)).flatMap(other => other.boxes).filter(isUpright);
  const rects = [[0, 0, width, height], [safe, safe, width - 2 * safe, height - 2 * safe], part.room.rect, ...others.map(box => box.rect)];
  /** @param {number} axis */
  const lines = axis => rects.flatMap(rect => [0, 0.5, 1].map(share => rect[axis] + share * rect[axis + 2]));
  return [lines(0), lines(1)];
}

/**
 * @typedef {object} Snapping
 * @property {number[]} guides
 * @property {number} reach how near a guide must be
 * @property {number} origin of the grid that holds where none is
 * @property {number} step of that grid
 */

/**
 * Corrects a move along one axis, so that one of some edges meets a guide, or else the first lies on the grid.
 * @param {number[]} edges
 * @param {number} by
 * @param {Snapping} snapping
 * @returns {{by: number, guide?: number}}
 */
export function snapped(edges, by, { guides, reach, origin, step }) {
  /** @type {{by: number, guide?: number}} */
  let best = { by: Math.round((edges[0] + by - origin) / step) * step + origin - edges[0] };
  let nearest = reach;
  for (const guide of guides) {
    for (const edge of edges) {
      const off = Math.abs(guide - edge - by);
      if (off >= nearest - 1e-6) continue;
      nearest = off;
      best = { by: guide - edge, guide };
    }
  }
  return best;
}
