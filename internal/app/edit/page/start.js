// The start page: the games at hand, and the ways to make a new one.
import { button, fill, make } from './dom.js';
import { ask, messageOf, post } from './server.js';
import { droppedFiles, pickedFiles } from './start-files.js';
import { Trial } from './start-trial.js';

/** @typedef {{key?: string, id: string, title: string, about?: string}} Game */

/**
 * @typedef {object} View
 * @property {string} home the folder that games are made in
 * @property {Game[]} games
 * @property {Game[]} bundled
 * @property {string} name of the new game's folder, if the command gave one
 * @property {string} from a bundled game, likewise
 * @property {import('./settings.js').Setting[]} settings for finished cards
 * @property {string[]} templates
 * @property {string[]} fields
 * @property {string[]} uses
 * @property {string[]} encodings
 */

/** @param {HTMLElement} element */
export const open = element => new Start(element);

/** @param {Game} game */
const described = ({ title, about }) => [make('b', { dir: 'auto' }, title), make('small', { dir: 'auto' }, about)];

class Start {
  /** @type {View | undefined} */
  #view;
  #element;
  #trouble = make('p', { className: 'outcome error', role: 'status' });
  #choices = make('div', { className: 'pane choices' });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    fill(element, this.#choices);
    element.ondragover = () => element.classList.add('aimed');
    element.ondragleave = () => element.classList.remove('aimed');
    element.ondrop = event => {
      element.classList.remove('aimed');
      if (event.dataTransfer?.types.includes('Files')) void this.#send(droppedFiles(event.dataTransfer));
    };
  }

  async refresh() {
    if (this.#view) return;
    /** @type {import('./server.js').Answer<View>} */
    const { result: view } = await ask('/start');
    this.#view = view;
    const starter = { id: '', title: 'The starter game', about: 'A small deck, tokens and a rulebook, to take apart' };
    fill(this.#choices, make('div', { className: 'stack' },
      view.games.length > 0 && make('h2', {}, 'Your games'),
      view.games.length > 0 && make('div', { className: 'tiles' },
        ...view.games.map(game => make('a', { href: `/?game=${game.key}` }, ...described({ ...game, about: game.id })))),
      make('h2', {}, 'Start from your own cards'),
      this.#target(),
      make('h2', {}, 'Or copy a game'),
      make('div', { className: 'tiles' }, ...[starter, ...view.bundled].map(game => this.#bundled(game))),
      make('p', { className: 'row soft' }, make('span', {}, 'Games are kept in ', make('code', {}, view.home)), button('Quit Playproof', () => this.#quit(), { className: 'quiet' }))));
    if (view.from) this.#try({ bundled: view.from }, view.from);
  }

  #target() {
    /**
     * @param {string} label
     * @param {Partial<HTMLInputElement>} properties
     */
    const picker = (label, properties) => {
      const input = make('input', { type: 'file', hidden: true, ...properties });
      input.onchange = async () => {
        await this.#send(Promise.resolve(pickedFiles(input)));
        input.value = '';
      };
      return [button(label, () => input.click()), input];
    };
    return make('div', { className: 'target stack' },
      make('p', {}, make('b', {}, 'Drop a spreadsheet, a folder of finished cards or a PDF here.')),
      make('p', { className: 'soft' }, 'Bring a spreadsheet’s pictures and a rulebook in Markdown along with it. They are copied, and never leave this computer.'),
      make('p', { className: 'row' }, ...picker('Choose files…', { multiple: true }), ...picker('Choose a folder…', { webkitdirectory: true })),
      this.#trouble);
  }

  /** @param {Game} game */
  #bundled(game) {
    return make('button', { type: 'button', onclick: () => this.#try({ bundled: game.id }, game.id || 'my-game') }, ...described(game));
  }

  /** @param {Promise<Map<string, File>>} found by their paths */
  async #send(found) {
    fill(this.#element, this.#choices);
    fill(this.#trouble, make('span', { className: 'soft' }, 'Reading…'));
    try {
      const form = new FormData();
      for (const [path, file] of await found) form.append(encodeURIComponent(path), file);
      /** @type {import('./start-trial.js').Drop} */
      const drop = await (await post('/start/drop', form)).json();
      const first = [drop.cards[0], drop.rules[0]].find(name => name && name !== '.') ?? 'my-game';
      fill(this.#trouble);
      this.#try({ drop }, first.split('/')[0].replace(/\.\w+$/, ''));
    } catch (error) {
      fill(this.#trouble, messageOf(error));
    }
  }

  /**
   * @param {import('./start-trial.js').Origin} origin
   * @param {string} after what to name its folder after
   */
  #try(origin, after) {
    const view = /** @type {View} */ (this.#view);
    const base = after.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '').slice(0, 48) || 'my-game';
    let name = base;
    for (let n = 2; view.games.some(({ id }) => id === name); n++) name = `${base}-${n}`;
    const trial = new Trial(view, origin, view.name || name, () => fill(this.#element, this.#choices));
    fill(this.#element, trial.element);
    trial.begin();
  }

  async #quit() {
    await post('/quit', '{}').catch(() => {}); // either way, it has stopped
    fill(this.#element, make('p', { className: 'empty' }, 'Playproof has stopped. You can close this page.'));
  }
}
