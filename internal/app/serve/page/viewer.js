// The large view of one piece or page.
import { $, clamp, joined, make, plural, setText } from './dom.js';
import { Faces, extent } from './face.js';
import { reveal } from './gallery.js';
import { measure } from './section.js';
import { close, open, state } from './state.js';

/** @import { Face, Opened } from './types.js' */

const viewer = $('#viewer');
const stage = $('#stage');
const faces = new Faces(stage.appendChild(make('div', { className: 'faces' })), { lazy: false });

// In pixels.
const margin = 24;
const gap = 20;
const labelHeight = 24;
const closest = 9; // in a millimetre
const magnified = 2.5;

/** @type {Opened | null} */
let entry = null;
let shownIn = ''; // the choice
let zoomed = false;

/**
 * Finds the number of columns at which the faces are largest.
 * @param {Face[]} shown
 */
function fit(shown) {
  const width = Math.max(...shown.map(face => extent(face).width));
  const height = Math.max(...shown.map(face => extent(face).height));
  let best = { scale: 0.1, columns: 1 };
  for (let columns = 1; columns <= shown.length; columns++) {
    const rows = Math.ceil(shown.length / columns);
    const scale = Math.min(Math.max(closest, 320 / Math.max(width, height)),
      (stage.offsetWidth - 2 * margin - gap * (columns - 1)) / columns / width,
      (stage.offsetHeight - 2 * margin - gap * (rows - 1) - labelHeight * rows) / rows / height);
    const isTidier = scale === best.scale && shown.length % columns === 0 && columns <= 3;
    if (scale > best.scale || isTidier) best = { scale, columns };
  }
  return best;
}

/** @param {Opened} shown */
const sidesOf = shown => new Set(shown.faces.map(face => face.name)).size;

/** @param {Opened} shown */
function showStage(shown) {
  const { scale, columns } = fit(shown.faces);
  stage.className = joined([shown.section.kind, zoomed && 'zoomed'], ' ');
  faces.element.style.gridTemplateColumns = `repeat(${columns}, auto)`;
  faces.show(shown.faces, scale * (zoomed ? magnified : 1), face => joined([sidesOf(shown) > 1 && face.name, face.language]));
}

/** @param {Opened} shown */
function showDetails(shown) {
  const { section, position, count, copies = 1 } = shown;
  setText($('#viewer-title'), shown.title);
  setText($('#position'), position ? `${position} of ${count}` : '');
  $('#previous').toggleAttribute('disabled', position <= 1);
  $('#next').toggleAttribute('disabled', position === count);
  const size = shown.faces.length ? measure(shown.faces[0].cut) : 'cannot be drawn';
  setText($('#facts'), joined([
    section.title,
    section.kind === 'box' ? plural(sidesOf(shown), 'panel') : size,
    copies === 0 && 'no copies, so it is not printed',
    copies > 1 && `${copies} copies`,
  ]));
  setText($('#source'), shown.source ?? '');
  $('#fields').replaceChildren(...(shown.fields ?? []).flatMap(([key, value]) => [make('dt', {}, key), make('dd', { dir: 'auto' }, value)]));
}

/**
 * After a save, the old picture stays until the new one is ready. Under another label it would mislead.
 * @param {Opened | null} next
 * @param {string} choice
 * @param {boolean} renamed whether it is the one that was open, under a new key
 */
export function showViewer(next, choice, renamed) {
  const last = entry;
  const isOther = next?.key !== last?.key && !renamed || choice !== shownIn;
  entry = next;
  shownIn = choice;
  if (isOther) faces.clear();
  viewer.hidden = !entry;
  viewer.ariaBusy = null;
  document.body.classList.toggle('viewing', Boolean(entry));
  $('#gallery').inert = Boolean(entry);
  if (!entry) {
    zoomed = false;
    if (last && document.activeElement !== $('#search')) reveal(last);
    return;
  }
  showDetails(entry);
  showStage(entry);
  if (!last) viewer.focus({ preventScroll: true });
}

/**
 * Dims what is shown if the server has been asked for something else.
 * @param {string} choice
 */
export function expect(choice) {
  if (entry && (entry.key !== state.open || choice !== shownIn)) viewer.ariaBusy = 'true';
}

// was is where the open entry was last seen, if it is still the one that is wanted.
export const was = () => entry?.key === state.open ? entry.was : undefined;

export const isOpen = () => Boolean(entry);

/**
 * Goes on by a number of entries, stopping at the ends.
 * @param {number} by
 */
export function turn(by) {
  const order = entry?.around ?? [];
  const to = order[clamp(order.indexOf(state.open) + by, 0, order.length - 1)];
  if (to) open(to);
}

/** @param {'first' | 'last'} end */
export function turnTo(end) {
  if (entry?.[end]) open(entry[end]);
}

/**
 * Magnifies about a point of the window, or the middle, and shrinks again.
 * @param {MouseEvent} [at]
 */
export function zoom(at) {
  if (!entry) return;
  const box = stage.getBoundingClientRect();
  const before = faces.element.getBoundingClientRect();
  const x = at?.clientX ?? box.left + box.width / 2;
  const y = at?.clientY ?? box.top + box.height / 2;
  zoomed = !zoomed;
  showStage(entry);
  const after = faces.element.getBoundingClientRect();
  stage.scrollBy(after.left + (x - before.left) / before.width * after.width - x, after.top + (y - before.top) / before.height * after.height - y);
}

$('#previous').onclick = () => turn(-1);
$('#next').onclick = () => turn(1);
$('#close').onclick = close;
stage.addEventListener('click', event => event.target instanceof Element && event.target.closest('.sheet') ? zoom(event) : close());
