// The tab Balance: the game's figures and charts, with other values tried, and test hands.
import { Hand } from './balance-hand.js';
import { reportOf } from './balance-report.js';
import { button, field, fill, make, offer, toast } from './dom.js';
import { faultList } from './faults.js';
import { look, save } from './outbox.js';
import { placed, remember } from './place.js';
import { Working } from './working.js';

/** @typedef {import('./rules-values.js').RuleValue} RuleValue */
/** @typedef {import('./balance-report.js').Analysed} Analysed */

/** @param {HTMLElement} element */
export const open = element => new Balance(element);

/** @param {string} typed */
const isRange = typed => typed.includes('..');

class Balance {
  /** @type {RuleValue[]} */
  #values = [];
  /** @type {import('./server.js').Seen} */
  #seen = {};
  #revision = 0;
  /** @type {{analysed: Analysed, revision: number, how: string} | undefined} the figures of the game's own values, to compare with */
  #own;
  #shownRevision = 0;

  #working = new Working();
  #hand = new Hand();
  #rule = make('select', { name: 'rule', onchange: () => this.#showRule() });
  #tried = make('input', { name: 'tried', autocomplete: 'off', oninput: () => this.#showRule() });
  #keep = button('Keep this value', () => this.#keepValue());
  #games = make('input', { name: 'games', type: 'number', min: '1', placeholder: 'the game’s own' });
  #players = make('input', { name: 'players', type: 'number', min: '1', placeholder: 'all' });
  #seed = make('input', { name: 'seed', type: 'number', min: '0', value: '1' });
  #trying = make('form', { className: 'stack' },
    make('h3', {}, 'Try a value'),
    field('Rule', this.#rule),
    field('Value', this.#tried),
    make('small', {}, 'A number, or a range such as 2..6. No file changes unless you keep it.'),
    make('p', { className: 'row' }, make('button', {}, 'Try'), this.#keep));

  #bots = make('details', {}, make('summary', {}, 'Bot games'),
    make('div', { className: 'stack' }, field('Games a figure', this.#games), field('Players', this.#players), field('Seed', this.#seed)));

  #outdated = make('p', { className: 'aside', hidden: true }, 'The game has changed since these figures were worked out.');
  #report = make('div', { className: 'report' }, make('p', { className: 'empty' },
    'The analysis counts each deck’s fields and works out the odds of a draw. With an engine or a rules script, bots play the game too.'));

  #figures = make('div', { className: 'panes' },
    make('div', { className: 'side stack' },
      button('Run the analysis', () => this.#run({}), { className: 'main' }), this.#working.element, this.#trying, this.#bots),
    make('div', { className: 'pane', tabIndex: 0, ariaLabel: 'Figures' }, this.#outdated, this.#report));

  #switches = { figures: button('Figures', () => this.#switch('')), hand: button('Test hand', () => this.#switch('hand')) };

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element,
      make('div', { className: 'bar' }, make('span', { className: 'switch', role: 'group' }, ...Object.values(this.#switches)), this.#hand.controls),
      this.#figures, this.#hand.element);
    this.#trying.onsubmit = event => {
      event.preventDefault();
      void this.#try();
    };
    this.#switch(placed('part'));
  }

  async refresh() {
    /** @type {import('./server.js').Answer<import('./balance-hand.js').Choices & {hasEngine: boolean}>} */
    const { result: choices, standing } = await look('balance');
    /** @type {import('./server.js').Answer<RuleValue[]>} */
    const { result: values, seen } = await look('rules/values');
    this.#revision = standing.revision;
    this.#seen = seen;
    this.#values = values.filter(value => !value.text.includes(', ') && !value.text.startsWith('['));
    this.#outdated.hidden = !this.#shownRevision || this.#shownRevision === this.#revision;
    this.#bots.hidden = !choices.hasEngine;
    this.#trying.hidden = this.#values.length === 0;
    const chosen = this.#chosenValue() ?? this.#values.find(value => /^[\d.]+$/.test(value.text)) ?? this.#values[0];
    offer(this.#rule, this.#values.map(({ name }) => ({ value: name, title: name })), chosen?.name);
    this.#showRule();
    await this.#hand.refresh(choices);
  }

  /** @param {string} part */
  #switch(part) {
    const showsHand = part === 'hand';
    remember({ part: showsHand ? part : '' });
    this.#switches.figures.ariaPressed = String(!showsHand);
    this.#switches.hand.ariaPressed = String(showsHand);
    this.#figures.hidden = showsHand;
    this.#hand.setShown(showsHand);
  }

  #chosenValue() {
    return this.#values.find(({ name }) => name === this.#rule.value);
  }

  #showRule() {
    const value = this.#chosenValue();
    const typed = this.#tried.value.trim();
    this.#tried.placeholder = `now ${value?.text}`;
    this.#keep.disabled = !typed || isRange(typed) || typed === value?.text || Boolean(value?.readOnly);
  }

  async #try() {
    const typed = this.#tried.value.trim();
    const setting = `rules.${this.#rule.value}=${typed}`;
    if (!typed) this.#tried.focus();
    else await this.#run(isRange(typed) ? { sweep: setting } : { set: [setting] });
  }

  /** @param {{set?: string[], sweep?: string}} tried */
  async #run(tried) {
    const { standing: { revision } } = await look('balance').catch(() => ({ standing: { revision: 0 } })); // the work says what is wrong
    this.#revision = revision;
    const bots = { games: Number(this.#games.value), players: Number(this.#players.value), seed: Number(this.#seed.value) };
    const how = JSON.stringify(bots);
    /** @type {Analysed | undefined} */
    const analysed = await this.#working.run('balance/analyse', { ...bots, ...tried });
    if (!analysed) return;
    if (!tried.set && !tried.sweep) this.#own = { analysed, revision, how };
    const isComparable = tried.set && this.#own?.revision === revision && this.#own.how === how;
    this.#shownRevision = revision;
    this.#outdated.hidden = revision === this.#revision;
    fill(this.#report,
      faultList(analysed.faults, { placed: true }),
      tried.set && !isComparable && make('p', { className: 'soft' }, 'Run the analysis first, and each figure shows what it was before.'),
      ...reportOf(analysed, isComparable ? this.#own?.analysed : undefined));
  }

  async #keepValue() {
    const { key, name } = /** @type {RuleValue} */ (this.#chosenValue());
    const text = this.#tried.value.trim();
    if (await save({ route: 'rules/set', with: { key, text }, seen: this.#seen, typed: `${name}: ${text}` })) toast(`${name} is now ${text}.`);
  }
}
