// A face or a page, painted by the server. The old picture stays until the new one is ready.
import { make } from './dom.js';

/** @typedef {{width: number, height: number, bleed: number, safe: number, outline: string}} Cut in millimetres */
/** @typedef {{hash: string, cut: Cut, name?: string}} Face */

/** @type {WeakMap<Element, Picture>} */
const pictures = new WeakMap();

const nearness = new IntersectionObserver(sightings => {
  for (const { target, isIntersecting } of sightings) pictures.get(target)?.approach(isIntersecting);
}, { rootMargin: '400px' });

export class Picture {
  element = make('span', { className: 'picture' });
  #near;
  #wanted = '';
  #asked = '';
  #lost = '';
  #label = '';

  /** @param {{lazy?: boolean}} [options] a lazy one is fetched only when it comes near the screen */
  constructor({ lazy = false } = {}) {
    this.#near = !lazy;
    pictures.set(this.element, this);
    if (lazy) nearness.observe(this.element);
  }

  /**
   * @param {Face} face
   * @param {number} across its width on the screen, in CSS pixels
   * @param {string} [label] for those who cannot see it
   */
  show(face, across, label = '') {
    const width = Math.max(Math.round(across), 1);
    this.element.style.width = `${width}px`;
    this.element.style.height = `${Math.round(width * face.cut.height / face.cut.width)}px`;
    this.#wanted = `/picture/${face.hash}?width=${Math.ceil(width * devicePixelRatio)}`;
    this.#label = label;
    void this.#fetch();
  }

  /** @param {boolean} near */
  approach(near) {
    this.#near = near;
    void this.#fetch();
  }

  async #fetch() {
    const address = this.#wanted;
    if (!this.#near || address === this.#asked) return;
    this.#asked = address;
    const image = make('img', { src: address, alt: this.#label, draggable: false });
    const loaded = await image.decode().then(() => true, () => image.naturalWidth > 0);
    if (address !== this.#asked) return;
    if (loaded) {
      this.element.querySelector('img')?.remove();
      this.element.prepend(image); // under whatever a tab lays over it
      return;
    }
    // The server keeps only what was looked at lately. Looking again brings it back.
    this.#asked = '';
    if (this.#lost !== address) dispatchEvent(new Event('outdated'));
    this.#lost = address;
  }
}

/**
 * The width at which a face fits a box.
 * @param {Face} face
 * @param {number} width
 * @param {number} height
 */
export const fitted = (face, width, height) => Math.min(width, height * face.cut.width / face.cut.height);
