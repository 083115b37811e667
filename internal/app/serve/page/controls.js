// The switches, and the list of contents.
import { $, arrange, joined, kept, make, setText } from './dom.js';
import { address, change, close, go, open, state, top } from './state.js';

/** @import { Game, Pane, Survey, Window } from './types.js' */

/** @type {Record<string, string>} */
const inks = { color: 'Colour', low: 'Low ink', gray: 'Grey' };

/** @type {Map<string, HTMLAnchorElement>} */
const links = new Map();

/** @param {string} name */
const control = name => /** @type {HTMLInputElement} */ ($(`[name=${name}]`));

/** @param {string} code */
function languageName(code) {
  if (code === 'pseudo') return 'Pseudo (longer)';
  try {
    return new Intl.DisplayNames(['en'], { type: 'language' }).of(code.replaceAll('_', '-')) ?? code;
  } catch {
    return code;
  }
}

/**
 * Fills a list. It leaves an unchanged list alone, which may be open.
 * @param {string} name
 * @param {string[][]} options each a value and its title
 * @param {string} value
 */
function offer(name, options, value) {
  const select = control(name);
  if (!options.some(option => option[0] === value)) options = [...options, [value, value]];
  if (select.dataset.options !== JSON.stringify(options)) {
    select.dataset.options = JSON.stringify(options);
    select.replaceChildren(...options.map(([code, title]) => new Option(title, code)));
  }
  select.value = value;
}

/**
 * @param {Window} view
 * @param {Survey | undefined} survey
 * @param {Game[]} games
 */
export function showSwitches(view, survey, games) {
  const languages = view.languages.map(code => [code, languageName(code)]);
  setText($('#title'), view.title);
  document.title = `${survey?.errors ? '✕ ' : ''}${view.title} · Playproof`;
  $('#game').hidden = games.length < 2;
  offer('game', games.map(game => [game.id, game.id]), view.game);
  offer('lang', languages, view.language);
  offer('beside', [['', 'Nothing'], ...languages], state.beside);
  offer('paper', view.papers.map(paper => [paper.value, paper.title]), view.paper);
  offer('ink', view.inks.map(ink => [ink, inks[ink] ?? ink]), view.ink);
  for (const name of /** @type {const} */ (['q', 'vision', 'backs', 'size'])) {
    if (control(name).value !== state[name]) control(name).value = state[name];
  }
  for (const name of /** @type {const} */ (['bleed', 'trim', 'safe'])) control(name).checked = Boolean(state[name]);
  document.body.dataset.vision = state.vision;
  document.body.classList.toggle('guided', Boolean(state.bleed || state.trim || state.safe));
}

/**
 * @param {{tab: string, part: string}} place
 * @param {string} title
 * @param {number | undefined} count
 */
function link(place, title, count) {
  const element = kept(links, `${place.tab}/${place.part}`, () => make('a', { className: place.part ? 'part' : '' }, make('bdi'), make('small')));
  element.href = address({ ...place, ...top, open: '' });
  element.ariaCurrent = state.tab === place.tab && state.part === place.part ? 'page' : null;
  element.onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(place);
  };
  element.title = title;
  setText(element.children[0], title);
  setText(element.children[1], String(count ?? ''));
  return element;
}

/** @param {Pane[]} panes */
const foundIn = panes => panes.reduce((sum, pane) => sum + pane.found, 0);

/**
 * @param {Window} view
 * @param {Survey | undefined} survey
 */
export function showContents(view, survey) {
  const books = view.sections.filter(pane => pane.kind === 'rulebook');
  const parts = view.sections.filter(pane => pane.kind !== 'rulebook' && pane.kind !== 'pdf');
  const bookPages = books.length ? foundIn(books) : survey?.bookPages;
  arrange($('#nav'), [
    link({ tab: 'pieces', part: '' }, 'All pieces', foundIn(parts)),
    ...view.books ? [link({ tab: 'rulebook', part: '' }, view.books > 1 ? 'Books' : 'Rulebook', bookPages)] : [],
    link({ tab: 'pdfs', part: '' }, 'PDFs', survey?.pdfs.length),
    ...parts.map(part => link({ tab: 'pieces', part: part.id }, part.title, part.found)),
  ]);
}

let noticeTimer = 0;

/**
 * Names what a save changed, since that may be far down the page.
 * @param {Survey} survey
 */
export function announce({ changes, changed }) {
  if (!changed) return;
  const button = $('#changed');
  const [first] = changes;
  setText(button, joined([first.removed ? 'Removed:' : 'Changed:', first.title, changed > 1 && `and ${changed - 1} more`], ' '));
  const target = changes.find(({ removed }) => !removed);
  button.onclick = () => target && open(target.key);
  button.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => { button.hidden = true; }, 8000);
}

addEventListener('input', event => {
  const { name, value, type, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (name === 'game') {
    go({ game: value, lang: '', beside: '', part: '', q: '' });
  } else if (name === 'q') {
    change({ q: value, ...top });
    if (state.open) close();
  } else if (name) {
    change({ [name]: type === 'checkbox' && !checked ? '' : value });
  }
});

$('#more').onclick = () => { $('#more').ariaExpanded = String($('#side').classList.toggle('open')); };

// In a narrow window the side stands above the bar, and the large view must leave both free.
new ResizeObserver(() => document.documentElement.style.setProperty('--head', `${$('#side').offsetHeight}px`)).observe($('#side'));
