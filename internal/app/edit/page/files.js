// The tab Files: any text file of the game, for all that no other tab has.
import { fill, make } from './dom.js';
import { look } from './outbox.js';
import { addressWith, go, placed, remember, take } from './place.js';
import { Source } from './source.js';

/**
 * @param {string} file
 * @param {boolean} isOpen
 */
function link(file, isOpen) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    go({ source: file });
  };
  return make('a', { href: addressWith({ source: file }), onclick, ariaCurrent: isOpen ? 'page' : null }, file);
}

/**
 * @param {HTMLElement} element
 * @returns {import('./main.js').Tab}
 */
export function open(element) {
  const source = new Source();
  const list = make('nav', { className: 'side', ariaLabel: 'Files' });
  let listed = '';
  fill(element, make('div', { className: 'panes' }, list, source.element));
  return {
    async refresh() {
      const [atFault, line, column] = ['file', 'line', 'column'].map(take);
      /** @type {import('./server.js').Answer<string[]>} */
      const { result: files } = await look('files');
      const file = [atFault, placed('source'), source.file].find(name => files.includes(name)) ?? files[0];
      if (atFault) remember({ source: file });
      if (listed !== [file, ...files].join('\n')) {
        const hadFocus = list.contains(document.activeElement);
        listed = [file, ...files].join('\n');
        fill(list, ...files.map(name => link(name, name === file)));
        if (hadFocus) /** @type {HTMLElement} */ (list.children[files.indexOf(file)]).focus();
      }
      await source.show(file);
      if (line) source.goTo(Number(line), Number(column));
    },
  };
}
