// A new game before it is made: what was guessed, the means to correct it, and how its cards would look.
import { button, field, fill, make, offer, plural } from './dom.js';
import { faultList } from './faults.js';
import { fitted, Picture } from './picture.js';
import { note, settingField } from './settings.js';
import { Working } from './working.js';

/** @typedef {{id: string, cards: string[], rules: string[], useRules: boolean}} Drop */
/** @typedef {{bundled?: string, drop?: Drop}} Origin */
/** @typedef {{column: string, use: string, field: string, why?: string}} Guess */
/** @typedef {{id: string, tab?: string, cards: number, template: string, columns: Guess[]}} Deck */

/**
 * @typedef {object} Finished
 * @property {number} cards
 * @property {number} copies
 * @property {number} backs
 * @property {string} [size]
 * @property {number} width_mm
 * @property {number} height_mm
 * @property {number} own_bleed_mm
 * @property {string} why
 * @property {{columns: number, rows: number}} [cut]
 */

/**
 * @typedef {object} Started
 * @property {{decks?: Deck[], finished?: Finished} | null} made
 * @property {import('./faults.js').Fault[]} faults
 * @property {string} [key]
 * @property {import('./picture.js').Face[]} [samples]
 * @property {import('./picture.js').Face} [cuts]
 */

/** @type {Record<string, string>} */
const useTitles = { stat: 'a small label', paragraph: 'a labelled paragraph', symbol: 'a small picture', 'left out': 'left out' };

/**
 * @param {string} name
 * @param {import('./dom.js').Option[]} options
 * @param {string} chosen
 * @param {(value: string) => void} changed
 */
function choice(name, options, chosen, changed) {
  const list = make('select', { name, onchange: () => changed(list.value) });
  offer(list, options, chosen);
  return list;
}

/** @param {string[]} words */
const asOptions = words => words.map(word => ({ value: word, title: word }));

export class Trial {
  #view;
  #origin;
  #from;
  #rules;
  /** @type {Record<string, string>} */
  #settings = {};
  #encoding = '';
  /** @type {Record<string, {template?: string, columns: Record<string, string>}>} */
  #decks = {};

  #working = new Working();
  #name = make('input', { name: 'name', required: true, autocomplete: 'off' });
  #make = make('button', { className: 'main', disabled: true }, 'Make the game');
  #guesses = make('div', { className: 'stack' });
  #faults = make('div');
  #samples = make('div', { className: 'samples' });
  element;

  /**
   * @param {import('./start.js').View} view
   * @param {Origin} origin
   * @param {string} name
   * @param {() => void} back
   */
  constructor(view, origin, name, back) {
    this.#view = view;
    this.#origin = origin;
    this.#from = origin.drop?.cards[0] ?? '';
    this.#rules = origin.drop?.useRules ? origin.drop.rules[0] : '';
    this.#name.value = name;
    const leave = () => {
      this.#working.stop();
      back();
    };
    const form = make('form', { className: 'stack' },
      make('h2', {}, 'A new game'), field('Its folder', this.#name), make('p', { className: 'row' }, this.#make, button('Back', leave)));
    form.onsubmit = event => {
      event.preventDefault();
      void this.#makeGame();
    };
    this.element = make('div', { className: 'panes trial' },
      make('div', { className: 'side stack' }, form, this.#working.element, ...this.#sources(), this.#guesses),
      make('div', { className: 'pane table', tabIndex: 0, ariaLabel: 'How it would look' }, this.#faults, this.#samples));
  }

  begin() {
    this.#name.select();
    void this.#try();
  }

  /** The choice of files, where there is one. */
  #sources() {
    const { cards = [], rules = [] } = this.#origin.drop ?? {};
    /** @param {string} from */
    const takeCards = from => {
      this.#from = from;
      this.#settings = {};
      this.#decks = {};
      void this.#try();
    };
    /** @param {string} file */
    const takeRules = file => {
      this.#rules = file;
      void this.#try();
    };
    const cardOptions = cards.map(name => ({ value: name, title: name === '.' ? 'the pictures' : name }));
    const ruleOptions = [...cards.length > 0 ? [{ value: '', title: 'none yet' }] : [], ...asOptions(rules)];
    return [
      cards.length > 1 && field('Cards from', choice('from', cardOptions, this.#from, takeCards)),
      rules.length > 0 && field('Rulebook', choice('rules', ruleOptions, this.#rules, takeRules)),
    ];
  }

  #order() {
    const corrections = { decks: this.#decks, encoding: this.#encoding || undefined };
    const { bundled, drop } = this.#origin;
    return { name: this.#name.value.trim(), bundled, drop: drop?.id, from: this.#from, rules: this.#rules, settings: this.#settings, corrections };
  }

  async #try() {
    this.#samples.ariaBusy = 'true';
    /** @type {Started | undefined} */
    const started = await this.#working.run('/start/try', this.#order());
    this.#make.disabled = started?.made === null; // after a refusal, another name may be all that it takes
    if (!started) return;
    fill(this.#faults, faultList(started.faults, { placed: true }));
    fill(this.#samples, started.cuts && sample(started.cuts, 640, 'Where the sheets are cut'), ...(started.samples ?? []).map(face => sample(face, 280, face.name ?? 'A page')));
    this.#samples.ariaBusy = 'false';
    this.#showGuesses(started.made ?? {});
  }

  async #makeGame() {
    /** @type {Started | undefined} */
    const started = await this.#working.run('/start/make', this.#order());
    if (started?.key) location.assign(`/?game=${started.key}`);
    else if (started) fill(this.#faults, faultList(started.faults, { placed: true }));
  }

  /** @param {NonNullable<Started['made']>} made */
  #showGuesses({ decks = [], finished }) {
    const focused = this.#guesses.contains(document.activeElement) ? document.activeElement?.getAttribute('name') : '';
    const isText = /\.(csv|tsv|txt|tab)$/i.test(this.#from);
    const isSpreadsheet = isText || /\.(xls.|ods)$/i.test(this.#from);
    const mayBeFinished = finished || this.#from && !isSpreadsheet;
    fill(this.#guesses, ...decks.flatMap(deck => this.#deckForm(deck)), isText && !finished && this.#encodingField(), ...mayBeFinished ? this.#finishedForm(finished) : []);
    for (const control of this.#guesses.querySelectorAll('input, select')) {
      if (control instanceof HTMLElement && control.getAttribute('name') === focused) control.focus();
    }
  }

  /** @param {Deck} deck */
  #deckForm({ id, tab, cards, template, columns }) {
    const told = this.#decks[id] ??= { columns: {} };
    const options = [...asOptions(this.#view.fields), ...this.#view.uses.map(use => ({ value: use, title: useTitles[use] }))];
    /** @param {Guess} guess */
    const columnField = ({ column, use, field: name, why }) => {
      const list = choice(`${id} column ${column}`, options, use === 'field' ? name : use, word => {
        for (const [other, its] of Object.entries(told.columns)) {
          if (its === word && !Object.hasOwn(useTitles, word)) delete told.columns[other]; // a field has one column
        }
        told.columns[column] = word;
        void this.#try();
      });
      return field(column, make('span', { className: 'guess' }, list, make('small', {}, why)));
    };
    /** @param {string} chosen */
    const takeTemplate = chosen => {
      told.template = chosen;
      void this.#try();
    };
    return [
      make('h3', {}, `${tab || id}: ${plural(cards, 'row')}`),
      field('Look', choice(`${id} template`, asOptions(this.#view.templates), template, takeTemplate)),
      make('small', {}, 'What each column becomes on the card:'),
      ...columns.map(columnField),
    ];
  }

  #encodingField() {
    const options = [{ value: '', title: 'automatic' }, ...asOptions(this.#view.encodings)];
    return field('Encoding', choice('encoding', options, this.#encoding, label => {
      this.#encoding = label;
      void this.#try();
    }), 'Choose another if letters with accents look wrong.');
  }

  /** @param {Finished | undefined} deck */
  #finishedForm(deck) {
    /** @param {import('./settings.js').Setting} setting */
    const control = setting => settingField(setting, this.#settings[setting.key] ?? '', typed => {
      note(this.#settings, setting.key, typed);
      void this.#try();
    });
    return [make('h3', {}, 'Finished cards'), deck && make('p', {}, summaryOf(deck)), ...this.#view.settings.map(control)];
  }
}

/** @param {Finished} deck */
function summaryOf(deck) {
  const size = `${Number(deck.width_mm.toFixed(1))} × ${Number(deck.height_mm.toFixed(1))} mm`;
  return [
    `${plural(deck.copies, 'card')}${deck.copies === deck.cards ? '' : `, ${deck.cards} different`}, with ${plural(deck.backs, 'back')}.`,
    `They are ${deck.size ? `${deck.size}, ${size}` : size}: ${deck.why}.`,
    deck.own_bleed_mm > 0 && `A bleed of ${Number(deck.own_bleed_mm.toFixed(1))} mm is cut off.`,
    deck.cut && `Each sheet is cut into ${deck.cut.columns} × ${deck.cut.rows}.`,
  ].filter(Boolean).join(' ');
}

/**
 * @param {import('./picture.js').Face} face
 * @param {number} side
 * @param {string} label
 */
function sample(face, side, label) {
  const picture = new Picture();
  picture.show(face, fitted(face, Math.min(side, innerWidth - 400), side), label);
  return picture.element;
}
