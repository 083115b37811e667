// Everything reaches the page through these, as text and never as markup.

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/** @param {string} selector of something that index.html has */
export function $(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap(child => child || []));
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function makeSVG(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flatMap(child => child || []));
  return element;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a parent these children. It moves as few as it can, so that focus and scroll stay.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Finds what was made for a key before, or makes it.
 * @template T
 * @param {Map<string, T>} map
 * @param {string} key
 * @param {() => T} create
 */
export function kept(map, key, create) {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/**
 * @param {number} n
 * @param {string} thing
 */
export const plural = (n, thing) => `${n} ${thing}${n === 1 ? '' : 's'}`;

/**
 * Joins those of the parts that there are.
 * @param {(string | false | 0 | undefined)[]} parts
 */
export const joined = (parts, between = ' · ') => parts.filter(Boolean).join(between);

/**
 * @param {number} n
 * @param {number} least
 * @param {number} most
 */
export const clamp = (n, least, most) => Math.max(Math.min(n, most), least);
