// The switches, and the list of contents.
import { tabOf } from './contents.js';
import { $, arrange, kept, make, setText } from './dom.js';
import { address, change, go, state } from './state.js';

const inks = { color: 'Colour', low: 'Low ink', gray: 'Grey' };
const links = new Map();

function languageName(code) {
  if (code === 'pseudo') return 'Pseudo (longer)';
  const tag = code.replaceAll('_', '-');
  try {
    return new Intl.DisplayNames(['en'], { type: 'language' }).of(tag);
  } catch {
    return code;
  }
}

// offer fills a list with [value, title] pairs. It leaves an unchanged list alone, which may be open.
function offer(name, options, value) {
  const select = $(`[name=${name}]`);
  if (!options.some(option => option[0] === value)) options = [...options, [value, value]];
  if (select.dataset.options !== JSON.stringify(options)) {
    select.dataset.options = JSON.stringify(options);
    select.replaceChildren(...options.map(([code, title]) => new Option(title, code)));
  }
  select.value = value;
}

export function showSwitches(view, games) {
  const languages = view.languages.map(code => [code, languageName(code)]);
  setText($('#title'), view.title);
  document.title = `${view.errors ? '✕ ' : ''}${view.title} · Playproof`;
  $('#game').hidden = games.length < 2;
  offer('game', games.map(game => [game.id, game.id]), view.game);
  offer('lang', languages, view.language);
  offer('beside', [['', 'Nothing'], ...languages], state.beside);
  offer('paper', view.papers.map(paper => [paper.value, paper.title]), view.paper);
  offer('ink', view.inks.map(ink => [ink, inks[ink] ?? ink]), view.ink);
  for (const name of ['q', 'vision', 'backs', 'size']) {
    const input = $(`[name=${name}]`);
    if (input.value !== state[name]) input.value = state[name];
  }
  for (const box of document.querySelectorAll('#guides input')) box.checked = Boolean(state[box.name]);
  document.body.dataset.vision = state.vision;
  document.body.classList.toggle('guided', Boolean(state.bleed || state.trim || state.safe));
}

function link(place, title, count) {
  const element = kept(links, `${place.tab}/${place.part}`, () => make('a', { className: place.part ? 'part' : '' }, make('bdi'), make('small')));
  element.href = address({ ...place, open: '', y: '0' });
  element.ariaCurrent = state.tab === place.tab && state.part === place.part ? 'page' : null;
  element.onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(place);
  };
  element.title = title;
  setText(element.firstChild, title);
  setText(element.lastChild, String(count));
  return element;
}

export function showContents(sections) {
  const [parts, books, pdfs] = ['pieces', 'rulebook', 'pdfs'].map(tab => sections.filter(section => tabOf(section) === tab));
  const found = list => list.reduce((sum, section) => sum + section.found.length, 0);
  arrange($('#nav'), [
    link({ tab: 'pieces', part: '' }, 'All pieces', found(parts)),
    books.length && link({ tab: 'rulebook', part: '' }, books.length > 1 ? 'Books' : 'Rulebook', found(books)),
    link({ tab: 'pdfs', part: '' }, 'PDFs', pdfs.length),
    ...parts.map(part => link({ tab: 'pieces', part: part.id }, part.title, part.found.length)),
  ].filter(Boolean));
}

addEventListener('input', ({ target }) => {
  const { name, value } = target;
  if (name === 'game') go({ game: value, lang: '', beside: '', part: '', q: '' });
  else if (name === 'q') change({ q: value, open: '', y: '0' });
  else if (name) change({ [name]: target.type === 'checkbox' && !target.checked ? '' : value });
});

$('#more').onclick = () => { $('#more').ariaExpanded = $('#side').classList.toggle('open'); };
