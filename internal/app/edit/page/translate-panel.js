// One text with its translation: its source, what changed in that, its placeholders, and whether it fits.
import { button, fill, make, offer } from './dom.js';
import { faultList } from './faults.js';
import { placeholdersOf, stateTitles } from './translate-texts.js';

/** @typedef {import('./translate-texts.js').Text} Text */
/** @typedef {import('./translate-texts.js').Slot} Slot */

/**
 * @typedef {object} Owner
 * @property {() => void} typed
 * @property {(slot: Slot, text: string) => void} save
 * @property {(step: number) => void} step to the next text or the last
 * @property {() => void} next to the next that is still to do
 * @property {(id: string) => void} choose
 */

export class Panel {
  /** @type {Text | undefined} */
  text;
  /** @type {Slot | undefined} */
  #slot;
  #owner;
  #state = make('span', { className: 'state' });
  #notes = make('small', { className: 'notes' });
  #source = make('p', { className: 'original', dir: 'auto' });
  #changes = make('p', { className: 'changes', dir: 'auto' });
  #box = make('textarea', { ariaLabel: 'Translation', dir: 'auto', rows: 3 });
  #chips = make('p', { className: 'row chips' });
  #scope = make('select', { ariaLabel: 'Where this translation holds' });
  #fit = make('div', { role: 'status' });
  #others = make('p', { className: 'row chips' });
  element;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.#box.oninput = () => this.#onInput();
    this.#box.onblur = () => document.hasFocus() && this.commit();
    this.#scope.onchange = () => this.#takeScope();
    addEventListener('beforeunload', () => this.commit(), { capture: true });
    this.element = make('section', { className: 'panel stack', ariaLabel: 'The chosen text', hidden: true, onkeydown: event => this.#onKey(event) },
      make('p', { className: 'row' }, this.#state, button('Copy the source', () => this.#insert(this.text?.source ?? '', { all: true }), { className: 'quiet' })),
      this.#source, this.#changes, this.#box, this.#chips, this.#fit, this.#scope, this.#others, this.#notes,
      make('p', { className: 'row' },
        button('Done, next to do', () => this.#confirm(), { className: 'main' }),
        make('small', {}, make('kbd', {}, 'Ctrl+Enter'))));
  }

  get isChanged() { return Boolean(this.#slot) && this.#box.value.trim() !== this.#slot?.text.trim(); }

  /** What to draw in place of the saved translation. One that awaits review is drawn too. */
  get typing() {
    const isUnsaved = this.isChanged || this.#slot?.state === 'fuzzy';
    return this.#slot && isUnsaved ? { id: this.#slot.id, text: this.#box.value } : undefined;
  }

  /** The ids of the translations whose faults are this text's. */
  get ids() { return [this.text?.id, this.#slot?.id]; }

  focus() { this.#box.focus({ preventScroll: true }); }

  /**
   * @param {Text | undefined} text
   * @param {string} place the book or the piece that is shown
   * @param {string} language
   */
  show(text, place, language) {
    const chosen = text?.id === this.text?.id ? this.#slot?.id : undefined;
    this.text = text;
    this.element.hidden = !text;
    this.#slot = undefined;
    if (!text) return;
    const places = (text.places ?? []).filter(other => other.pieces?.includes(place) || other.state !== 'done');
    const slots = [text, ...places];
    const own = places.find(other => other.state !== 'done') ?? places.find(other => other.text);
    const slot = slots.find(({ id }) => id === chosen) ?? own ?? text;
    this.#scope.hidden = places.length === 0;
    offer(this.#scope, slots.map(({ id, name }) => ({ value: id, title: name ? `Only for ${name}` : `For all its ${text.places?.length} places` })), slot.id);
    this.#box.lang = language;
    this.#changes.hidden = !text.changes;
    fill(this.#source, text.source);
    fill(this.#changes, make('small', {}, 'Changed since it was translated: '),
      ...(text.changes ?? []).flatMap(({ sign, words }) => [make(sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span', {}, words), ' ']));
    fill(this.#notes, (text.notes ?? []).join('\n'));
    this.#take(slot);
  }

  /** @param {Slot} slot */
  #take(slot) {
    this.#slot = slot;
    if (this.#box.value.trim() !== slot.text) this.#box.value = slot.text;
    this.#box.placeholder = slot === this.text ? '' : 'Leave it empty for the usual translation.';
    this.#state.className = `state ${slot.state}`;
    fill(this.#state, stateTitles[slot.state]);
    this.#showChips();
  }

  #takeScope() {
    this.commit();
    const text = /** @type {Text} */ (this.text);
    this.#take(text.places?.find(({ id }) => id === this.#scope.value) ?? text);
    this.#owner.typed();
  }

  /**
   * @param {import('./faults.js').Fault[]} faults
   * @param {boolean} isDrawn whether the text is in the picture
   */
  showFit(faults, isDrawn) {
    const fits = faults.length === 0 && isDrawn && this.#box.value.trim() !== '';
    this.#box.ariaInvalid = faults.some(({ severity }) => severity === 'error') ? 'true' : null;
    fill(this.#fit, faultList(faults), fits && make('p', { className: 'fits' }, 'It fits.'));
  }

  /** @param {Text[]} texts the others that are printed in the same spot */
  showOthers(texts) {
    this.#others.hidden = texts.length === 0;
    fill(this.#others, make('small', {}, 'Also here:'), ...texts.map(({ id, source }) => button(source, () => this.#owner.choose(id), { title: source })));
  }

  #showChips() {
    const placeholders = this.text ? placeholdersOf(this.text) : [];
    this.#chips.hidden = placeholders.length === 0;
    fill(this.#chips, make('small', {}, 'Keep:'), ...placeholders.map((placeholder, i) => {
      const chip = button(placeholder, () => this.#insert(placeholder), { title: i < 9 ? `Ctrl+${i + 1} puts it in` : '' });
      chip.classList.toggle('kept', this.#box.value.includes(placeholder));
      chip.onmousedown = event => event.preventDefault(); // the caret stays, and nothing is saved yet
      return chip;
    }));
  }

  #onInput() {
    this.#showChips();
    this.#owner.typed();
  }

  /**
   * @param {string} text
   * @param {{all?: boolean}} [options] all replaces what is there
   */
  #insert(text, { all = false } = {}) {
    this.focus();
    if (all) this.#box.select();
    document.execCommand('insertText', false, text); // which the text box can undo
  }

  /** @param {{reviewed?: boolean}} [options] reviewed also saves a fuzzy translation that is unchanged */
  commit({ reviewed = false } = {}) {
    const slot = this.#slot;
    if (slot && (this.isChanged || reviewed && slot.state === 'fuzzy')) this.#owner.save(slot, this.#box.value.trim());
  }

  #confirm() {
    this.commit({ reviewed: true });
    this.#owner.next();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const command = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
    const placeholder = this.text && /^[1-9]$/.test(event.key) && placeholdersOf(this.text)[Number(event.key) - 1];
    if (event.isComposing) return;
    if (command && event.key === 'Enter') this.#confirm();
    else if (command && event.key === 'ArrowDown') this.#owner.step(1);
    else if (command && event.key === 'ArrowUp') this.#owner.step(-1);
    else if (command && placeholder) this.#insert(placeholder);
    else if (event.key === 'Escape' && this.isChanged) this.#insert(this.#slot?.text ?? '', { all: true });
    else return;
    event.preventDefault();
  }
}
