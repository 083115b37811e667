// The Layout tab's icons, as lines on a square of 16, and its other drawn shapes.

/** @type {Record<string, string>} */
const icons = {
  card: 'M4.5 1.5h7a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-11a1 1 0 0 1 1-1z',
  text: 'M3 4.5V3h10v1.5M8 3v10M6 13h4',
  picture: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.7v.1',
  icon: 'M8 2l1.8 4 4.2.4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z',
  rectangle: 'M2.5 4h11v8h-11z',
  circle: 'M8 2.5a5.5 5.5 0 1 0 .01 0z',
  line: 'M2.5 8h11',
  row: 'M2.5 3.5h4v9h-4zM9.5 3.5h4v9h-4z',
  column: 'M3.5 2.5h9v4h-9zM3.5 9.5h9v4h-9z',
  elements: 'M2.5 2.5h7v7h-7zM12 6.5h1.5v7h-7V12',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  copy: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  remove: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  bold: 'M5 3h3.7a2.3 2.3 0 0 1 0 4.7H5h4.2a2.6 2.6 0 0 1 0 5.3H5zM5.8 3v10',
  italic: 'M7 3h5M4 13h5M9.5 3l-3 10',
  capitals: 'M1 12.5l3-9 3 9M2 9.5h4M9 12.5l3-9 3 9M10 9.5h4',
  'align-start': 'M2.5 4h11M2.5 8h6M2.5 12h9',
  'align-center': 'M2.5 4h11M5 8h6M3.5 12h9',
  'align-end': 'M2.5 4h11M7.5 8h6M4.5 12h9',
  'valign-top': 'M2.5 2.5h11M6 5h4v6H6z',
  'valign-middle': 'M2 8h4M10 8h4M6 4.5h4v7H6z',
  'valign-bottom': 'M2.5 13.5h11M6 5h4v6H6z',
};

/** @type {Record<string, string>} */
const alike = { shape: 'rectangle', piece: 'card', drawing: 'picture' };

/**
 * An element of SVG.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Element} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name */
export const icon = name => shape('svg', { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' }, shape('path', { d: icons[alike[name] ?? name] }));
