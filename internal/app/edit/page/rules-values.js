// The values under rules: in game.yaml, as a form.
import { arrange, askFor, button, fill, kept, make, toast } from './dom.js';
import { gameFaults } from './faults.js';
import { look, save } from './outbox.js';
import { messageOf } from './server.js';

/** @typedef {{key: string, name: string, text: string, line: number, comment?: string, readOnly?: string}} RuleValue */

/**
 * @typedef {object} Line
 * @property {HTMLElement} element
 * @property {HTMLInputElement} input
 * @property {HTMLElement} help
 * @property {RuleValue} value
 */

export class ValuesForm {
  /** @type {Map<string, Line>} */
  #lines = new Map();
  /** @type {import('./server.js').Seen} */
  #seen = {};
  #list = make('div', { className: 'stack' });
  element = make('div', { className: 'pane values stack' },
    make('p', { className: 'soft' }, 'Each number is stated once, here. Write ', make('code', {}, '{{ rules.name }}'), ' in the rulebook or on a card, and it follows.'),
    this.#list,
    make('p', {}, button('Add a value', () => this.#add())));

  constructor() {
    addEventListener('checked', () => this.#lines.forEach(line => explain(line)));
  }

  async refresh() {
    /** @type {import('./server.js').Answer<RuleValue[]>} */
    const { result: values, seen } = await look('rules/values');
    // While something is typed, the form stays as it was, so that saving finds out whether the file has changed since.
    if ([...this.#lines.values()].some(({ input, value }) => input === document.activeElement && input.value !== value.text)) return;
    this.#seen = seen;
    this.#lines = new Map(values.map(value => [value.key, kept(this.#lines, value.key, () => this.#line(value))]));
    for (const value of values) {
      const line = /** @type {Line} */ (this.#lines.get(value.key));
      line.value = value;
      if (line.input.value !== value.text) line.input.value = value.text;
      line.input.readOnly = Boolean(value.readOnly) || value.text.includes('\n');
      explain(line);
    }
    arrange(this.#list, [...this.#lines.values()].map(line => line.element));
  }

  /** @param {RuleValue} value */
  #line(value) {
    const input = make('input', { dir: 'auto', name: value.name, autocomplete: 'off' });
    const help = make('small');
    /** @type {Line} */
    const line = { value, input, help, element: make('label', { className: 'value' }, make('code', {}, value.name), input, help) };
    input.onchange = () => this.#set(line);
    input.onkeydown = event => this.#onKey(event, line);
    return line;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Line} line
   */
  #onKey(event, line) {
    const { input } = line;
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Escape') input.value = line.value.text;
    if (!step || input.readOnly || !/^-?\d+$/.test(input.value)) return;
    event.preventDefault();
    input.value = String(Number(input.value) + step);
    this.#set(line);
  }

  /** @param {Line} line */
  #set(line) {
    const { key, name } = line.value;
    const text = line.input.value.trim();
    if (text === line.value.text) return;
    line.input.value = text;
    line.value = { ...line.value, text };
    void save({ route: 'rules/set', with: { key, text }, seen: this.#seen, typed: `${name}: ${text}` });
    if (text === '') toast(`${name} is taken out of the rules. Undo brings it back.`);
  }

  async #add() {
    const name = await askFor('What is the value called?', 'Add', 'Use letters, digits and _, as in hand_size.');
    if (!name) return;
    if (!this.#lines.has(name)) {
      await save({ route: 'rules/set', with: { key: name, text: '1' }, seen: this.#seen });
      await this.refresh();
    }
    this.#lines.get(name)?.input.select();
  }
}

/**
 * Says under a value what is wrong with it, why it is fixed, or else what its designer wrote beside it.
 * @param {Line} line
 */
function explain({ input, help, value }) {
  const fault = gameFaults.find(({ file, line }) => file === 'game.yaml' && line === value.line);
  const fixed = input.readOnly && (value.readOnly ?? 'this value has several lines, so edit it under Files');
  input.ariaInvalid = fault?.severity === 'error' ? 'true' : null;
  help.className = fault?.severity ?? '';
  fill(help, fault ? messageOf(fault.message) : fixed ? messageOf(fixed) : value.comment);
}
