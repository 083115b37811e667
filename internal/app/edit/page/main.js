// The frame of the editor: it opens tabs, keeps them up to date, and has the keys that work in all of them.
import { byID, fill, make, takesText, toast } from './dom.js';
import { showFaults } from './faults.js';
import { notice } from './notices.js';
import { look, resume, save } from './outbox.js';
import { addressWith, go, placed, remember } from './place.js';
import { Absence, ask, coalesced, messageOf, onStanding, pause, wasStopped } from './server.js';

/**
 * A tab is a module NAME.js with a NAME.css, whose open fills an element and gives one of these.
 * @typedef {object} Tab
 * @property {() => Promise<void>} refresh shows the game as it stands, at the place in the address. It is called when
 *   the tab comes up and after each change, one call at a time. What it throws is shown.
 */

const tabs = { cards: 'Cards', layout: 'Layout', rules: 'Rules', translate: 'Translate', balance: 'Balance', print: 'Print', files: 'Files' };

/** @type {Map<string, Promise<Tab & {element: HTMLElement}>>} */
const opened = new Map();

/** @param {string} name */
async function openTab(name) {
  const style = make('link', { rel: 'stylesheet', href: `/page/${name}.css` });
  const styled = new Promise(resolve => Object.assign(style, { onload: resolve, onerror: resolve }));
  document.head.append(style);
  /** @type {[{open: (element: HTMLElement) => Tab}, unknown]} */
  const [module] = await Promise.all([import(`./${name}.js`), styled]);
  const element = make('section', { id: name, className: 'tab' });
  byID('work').append(element);
  const tab = module.open(element);
  return { element, refresh: () => tab.refresh() };
}

function chosenTab() {
  if (!placed('game')) return 'start';
  return Object.hasOwn(tabs, placed('tab')) ? placed('tab') : 'cards';
}

async function showTab() {
  const name = chosenTab();
  for (const link of byID('tabs').querySelectorAll('a')) link.ariaCurrent = link.dataset.tab === name ? 'page' : null;
  const opening = opened.get(name) ?? openTab(name);
  opened.set(name, opening);
  const tab = await opening;
  for (const element of byID('work').children) element.toggleAttribute('hidden', element.id !== chosenTab());
  return tab;
}

let dismissTrouble = () => {};

/** @param {unknown} [error] with none, the last is taken down */
function showTrouble(error) {
  dismissTrouble();
  if (error) dismissTrouble = notice(make('p', {}, messageOf(error)));
}

let checking = new AbortController();

/** The whole game is checked after the tab has what it needs, since that may take longer. */
async function check() {
  checking = new AbortController();
  try {
    /** @type {import('./server.js').Answer<import('./faults.js').Faults & {title: string}>} */
    const { result } = await look('faults', {}, checking.signal);
    fill(byID('title'), result.title);
    document.title = `${result.title} · Playproof`;
    showFaults(result);
  } catch (error) {
    if (!wasStopped(error) && !(error instanceof Absence)) showTrouble(error);
  }
}

const refresh = coalesced(async () => {
  checking.abort();
  try {
    const tab = await showTab();
    await tab.refresh();
    showTrouble();
  } catch (error) {
    if (!wasStopped(error)) showTrouble(error);
  }
  if (placed('game')) void check();
});

/** Waits for each save, by anyone. A hidden tab lets go, since a browser has only six connections to a server. */
async function follow() {
  let waiting = new AbortController();
  let revision = -1;
  document.addEventListener('visibilitychange', () => waiting.abort());
  for (;;) {
    waiting = new AbortController();
    if (document.hidden && revision >= 0) {
      await new Promise(resolve => waiting.signal.addEventListener('abort', resolve));
      continue;
    }
    try {
      const { standing } = await ask('next', { with: { after: revision } }, waiting.signal);
      if (standing.revision !== revision) void refresh();
      revision = standing.revision;
    } catch (error) {
      if (wasStopped(error)) continue;
      showTrouble(error);
      revision = -1;
      await pause(1000);
    }
  }
}

/** @param {'undo' | 'redo'} way */
async function retrace(way) {
  /** @type {import('./server.js').Answer<string> | undefined} */
  const answer = await save({ route: way });
  if (answer) toast(answer.result ? `${way === 'undo' ? 'Undone' : 'Redone'}: ${answer.result}` : `There is nothing to ${way}.`);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const key = event.key.toLowerCase();
  const numbered = /^Digit[1-9]$/.test(event.code) && Object.keys(tabs)[Number(event.code.at(-1)) - 1];
  if (command && key === 's') toast('Each edit is saved as you make it.');
  else if (command && key === 'z' && !takesText(event.target)) void retrace(event.shiftKey ? 'redo' : 'undo');
  else if (command && key === 'y' && !takesText(event.target)) void retrace('redo');
  else if (event.ctrlKey && event.shiftKey && numbered) go({ tab: numbered });
  else return;
  event.preventDefault();
}

/**
 * @param {[string, string]} tab
 * @param {number} index
 */
function tabLink([name, title], index) {
  const link = make('a', { href: addressWith({ tab: name }), title: `Ctrl+Shift+${index + 1}` }, title);
  link.dataset.tab = name;
  link.onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a window of its own
    event.preventDefault();
    go({ tab: name });
  };
  return link;
}

function openGame() {
  fill(byID('tabs'), ...Object.entries(tabs).map(tabLink));
  byID('tools').hidden = false;
  for (const way of /** @type {const} */ (['undo', 'redo'])) byID(way).onclick = () => retrace(way);
  onStanding(standing => {
    for (const way of /** @type {const} */ (['undo', 'redo'])) {
      Object.assign(byID(way), { disabled: !standing[way], title: standing[way] && `${byID(way).textContent}: ${standing[way]}` });
    }
  });
  addEventListener('keydown', onKey);
  resume();
  void follow();
}

addEventListener('popstate', () => {
  void showTab(); // at once, though the last tab may still be waiting for its answer
  void refresh();
});
addEventListener('outdated', refresh);
// A file that is dropped beside its target would take the page's place.
for (const type of ['dragover', 'drop']) {
  addEventListener(type, event => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

remember({ start: '' });
if (placed('game')) openGame();
else void refresh();
