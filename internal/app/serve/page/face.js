// One picture with its guides. It is fetched when it comes near the screen, and the old one
// stays until the new one is ready.
import { arrange, make, makeSVG, setText } from './dom.js';
import { pictureAddress } from './server.js';
import { state } from './state.js';

/** @import { Face } from './types.js' */

/** @type {WeakMap<Element, Picture>} */
const pictures = new WeakMap();

const nearness = new IntersectionObserver(sightings => {
  for (const { target, isIntersecting } of sightings) pictures.get(target)?.setNear(isIntersecting);
}, { rootMargin: '200px' });

/** @type {Set<Promise<void>>} */
const fetching = new Set();

// picturesArrived waits for those that have been asked for.
export const picturesArrived = () => Promise.all(fetching);

/**
 * The room that a face takes, in millimetres.
 * @param {Face} face
 */
export function extent({ cut }) {
  const bleed = state.bleed ? cut.bleed : 0;
  return { bleed, width: cut.width + 2 * bleed, height: cut.height + 2 * bleed };
}

/**
 * @param {Face} face
 * @param {number} scale in pixels a millimetre
 */
export function pixelsOf(face, scale) {
  const { width, height } = extent(face);
  const across = Math.max(Math.round(width * scale), 1);
  return { width: across, height: Math.round(across * height / width) };
}

let clips = 0;

/**
 * Draws the safe zone as a wide line clipped to the piece, which suits any shape.
 * @param {Face} face
 */
function guides(face) {
  const { bleed, width, height } = extent(face);
  const { outline: d, uncut, safe } = face.cut;
  const clip = `clip-${clips++}`;
  return makeSVG('svg', { class: 'guides', viewBox: `${-bleed} ${-bleed} ${width} ${height}`, preserveAspectRatio: 'none' },
    bleed > 0 && makeSVG('path', { class: 'bleed', d: uncut + d }),
    state.safe && makeSVG('clipPath', { id: clip }, makeSVG('path', { d })),
    state.safe && makeSVG('path', { class: 'safe', d, 'stroke-width': 2 * safe, 'clip-path': `url(#${clip})` }),
    state.trim && makeSVG('path', { class: 'trim-ground', d }),
    state.trim && makeSVG('path', { class: 'trim', d }));
}

class Picture {
  sheet = make('span', { className: 'sheet' });
  label = make('span', { className: 'label' });
  element = make('span', { className: 'face' }, this.sheet, this.label);
  address = '';
  asked = '';
  missed = '';
  guided = '';
  /** @type {Element | undefined} */
  image;
  /** @type {Element | undefined} */
  guides;

  /** @param {boolean} lazy */
  constructor(lazy) {
    this.near = !lazy;
    pictures.set(this.sheet, this);
    if (lazy) nearness.observe(this.sheet);
  }

  /**
   * @param {Face} face
   * @param {number} scale
   * @param {string} label
   */
  show(face, scale, label) {
    const { width, height } = pixelsOf(face, scale);
    this.address = pictureAddress(face.hash, Math.ceil(width * devicePixelRatio), extent(face).bleed > 0);
    this.sheet.style.width = `${width}px`;
    this.sheet.style.height = `${height}px`;
    this.sheet.style.setProperty('--mm', `${scale}px`);
    setText(this.label, label);
    const hasGuides = face.name && (state.bleed || state.trim || state.safe);
    const guided = hasGuides ? JSON.stringify([face.cut, state.bleed, state.trim, state.safe]) : '';
    if (guided !== this.guided) {
      this.guided = guided;
      this.guides = guided ? guides(face) : undefined;
      this.put();
    }
    this.load();
  }

  /** @param {boolean} near */
  setNear(near) {
    this.near = near;
    this.load();
  }

  load() {
    if (!this.near || this.address === this.asked) return;
    this.asked = this.address;
    this.sheet.classList.add('loading');
    const arrival = this.fetch(this.address);
    fetching.add(arrival);
    arrival.then(() => fetching.delete(arrival));
  }

  /** @param {string} address */
  async fetch(address) {
    const image = make('img', { src: address, alt: '', draggable: false });
    const ok = await image.decode().then(() => true, () => image.naturalWidth > 0);
    if (address !== this.asked) return;
    this.sheet.classList.remove('loading');
    this.sheet.classList.toggle('lost', !ok);
    if (ok) {
      this.image = image;
      this.missed = '';
      this.put();
      return;
    }
    // The server may have let go of this picture. Asking for its tile brings it back.
    this.asked = '';
    if (this.missed !== address) dispatchEvent(new Event('picturelost'));
    this.missed = address;
  }

  put() {
    arrange(this.sheet, [this.image, this.guides].flatMap(child => child ?? []));
  }
}

// Faces is a row of them, which keeps its pictures from one showing to the next.
export class Faces {
  /** @type {Picture[]} */
  list = [];

  /**
   * @param {HTMLElement} element
   * @param {{lazy: boolean}} options
   */
  constructor(element, { lazy }) {
    this.element = element;
    this.lazy = lazy;
  }

  /**
   * @param {Face[]} faces
   * @param {number} scale
   * @param {(face: Face) => string} label
   */
  show(faces, scale, label) {
    for (const picture of this.list.splice(faces.length)) nearness.unobserve(picture.sheet);
    faces.forEach((face, i) => {
      this.list[i] ??= new Picture(this.lazy);
      this.list[i].show(face, scale, label(face));
    });
    arrange(this.element, this.list.map(picture => picture.element));
  }

  clear() {
    this.show([], 0, () => '');
  }
}
