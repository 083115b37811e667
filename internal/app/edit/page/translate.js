// The tab Translate: the game in another language, whose texts are translated where they are printed.
import { askFor, button, clamp, fill, languageName, make, offer, toast } from './dom.js';
import { faultList } from './faults.js';
import { look, save } from './outbox.js';
import { placed, remember } from './place.js';
import { ask, coalesced, messageOf, Refusal } from './server.js';
import { Panel } from './translate-panel.js';
import { Stage } from './translate-stage.js';
import { partOf, stateOf, stateTitles } from './translate-texts.js';

/** @typedef {import('./translate-texts.js').Text} Text */
/** @typedef {import('./translate-texts.js').TextFault} TextFault */
/** @typedef {{id: string, title: string, pieces?: string[]}} Part a component, or a book */

const otherWords = { id: '*', title: 'Other words' };
const mostListed = 300;

/** @param {HTMLElement} element */
export const open = element => new Translate(element);

class Translate {
  #language = '';
  /** @type {Part[]} */
  #parts = [];
  /** The book, or component/id, that is shown. */
  #place = '';
  /** @type {Map<string, Text>} in the order of reading */
  #texts = new Map();
  /** @type {TextFault[]} of the whole game in this language */
  #faults = [];
  /** @type {Set<string | undefined>} */
  #faulty = new Set();
  /** @type {import('./server.js').Seen} */
  #seen = {};
  #checking = new AbortController();
  #revealed = '';

  #stage = new Stage(ids => this.#choose(ids.find(id => this.#isToDo(id)) ?? ids[0]));
  #panel = new Panel({
    typed: () => void this.#draw(),
    save: (slot, text) => this.#save(slot, text),
    step: by => this.#step(by),
    next: () => this.#next(),
    choose: id => this.#choose(id),
  });

  #languages = make('select', { ariaLabel: 'Language', onchange: () => this.#switchTo(this.#languages.value) });
  #part = make('select', { ariaLabel: 'Part of the game', onchange: () => this.#showPart(this.#part.value) });
  #piece = make('select', { ariaLabel: 'Piece', onchange: () => this.#go(`${this.#part.value}/${this.#piece.value}`) });
  #progress = make('progress', { ariaLabel: 'Translated' });
  #count = make('small', { role: 'status' });
  #working = make('span', { className: 'row' }, this.#part, this.#piece, button('Next to do', () => this.#next(), { title: 'Ctrl+Enter' }));
  #tally = make('span', { className: 'row end' }, this.#count, this.#progress);
  #list = make('nav', { className: 'side', ariaLabel: 'Texts' });
  #elsewhere = make('div');
  #bench = make('div', { className: 'bench' }, this.#stage.element, this.#panel.element);
  #panes = make('div', { className: 'panes', hidden: true }, this.#list, make('div', { className: 'pane table' }, this.#elsewhere, this.#bench));
  #empty = make('p', { className: 'empty' });

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element,
      make('div', { className: 'bar' }, this.#languages, button('New language', () => this.#startLanguage()), this.#working, this.#tally),
      this.#empty, this.#panes);
  }

  async refresh() {
    /** @type {import('./server.js').Answer<{languages: string[], parts: Part[]}>} */
    const { result: { languages: [, ...languages], parts } } = await look('translate');
    const language = languages.find(code => code === placed('lang')) ?? languages[0] ?? '';
    offer(this.#languages, languages.map(code => ({ value: code, title: languageName(code) })), language);
    for (const element of [this.#languages, this.#working, this.#tally]) element.hidden = !language;
    if (language !== this.#language) this.#say(language ? 'Gathering the game’s texts…' : '');
    if (!language) {
      this.#language = '';
      this.#say('This game has no translation yet. Start one with “New language”, then click any text on a card or a page.');
      return;
    }
    /** @type {import('./server.js').Answer<Text[]>} */
    const { result: texts, seen } = await look('translate/texts', { language });
    // While something is typed, the texts stay as they were, so that saving finds out whether the file has changed since.
    if (this.#panel.isChanged) return;
    this.#say('');
    this.#language = language;
    this.#parts = [...parts, otherWords];
    this.#texts = new Map(texts.map(text => [text.id, text]));
    this.#seen = seen;
    this.#go(this.#placeAtHand(), this.#panel.text?.id);
    void this.#check();
  }

  /** @param {string} message in place of the work; '' for none */
  #say(message) {
    fill(this.#empty, message);
    this.#empty.hidden = !message;
    this.#panes.hidden = Boolean(message);
  }

  /** The place in the address, if the game still has it. */
  #placeAtHand() {
    const part = this.#parts.find(({ id }) => id === placed('component')) ?? this.#parts[0];
    return part.pieces ? `${part.id}/${part.pieces.includes(placed('piece')) ? placed('piece') : part.pieces[0]}` : part.id;
  }

  /** @param {string} lang */
  #switchTo(lang) {
    this.#panel.commit();
    remember({ lang });
    dispatchEvent(new Event('outdated'));
  }

  async #startLanguage() {
    const language = await askFor('Which language?', 'Start', 'Give its code, such as de, es, pl or pt-BR.');
    /** @type {import('./server.js').Answer<string> | undefined} */
    const answer = language ? await save({ route: 'translate/start', with: { language } }) : undefined;
    if (answer) this.#switchTo(answer.result);
  }

  /** @param {string} id */
  #showPart(id) {
    const pieces = this.#parts.find(part => part.id === id)?.pieces;
    this.#go(pieces ? `${id}/${pieces[0]}` : id);
  }

  /**
   * @param {string} place
   * @param {string} [chosen] a text's id; by default the place's first
   */
  #go(place, chosen) {
    this.#panel.commit();
    const part = /** @type {Part} */ (this.#parts.find(({ id }) => id === partOf(place)));
    const piece = place.slice(part.id.length + 1);
    const here = [...this.#texts.values()].filter(text => isIn(text, place));
    this.#place = place;
    remember({ lang: this.#language, component: part.id, piece });
    offer(this.#part, this.#parts.map(({ id, title }) => ({ value: id, title })), part.id);
    offer(this.#piece, (part.pieces ?? []).map(id => ({ value: id, title: id })), piece);
    this.#piece.hidden = (part.pieces ?? []).length < 2;
    const own = here.toSorted((a, b) => a.in.length - b.in.length); // before what every piece has, such as the words on a back
    this.#panel.show(here.find(({ id }) => id === chosen) ?? own.find(({ id }) => this.#isToDo(id)) ?? own[0], place, this.#language);
    this.#showProgress();
    void this.#draw();
  }

  /**
   * Goes to a text: here if it is printed here, else to where its fault is, else to its first place in this part or any.
   * @param {string} id
   */
  #choose(id) {
    const text = this.#texts.get(id);
    if (!text) return;
    const { component, piece } = this.#faults.find(fault => fault.text === id)?.subject ?? {};
    const likely = [[component, piece].filter(Boolean).join('/'), this.#place, text.in.find(place => partOf(place) === this.#part.value), text.in[0]];
    this.#go(likely.find(place => place && isIn(text, place)) ?? otherWords.id, id);
    this.#panel.focus();
  }

  /** @param {string} id */
  #isToDo(id) {
    const text = this.#texts.get(id);
    return text !== undefined && stateOf(text, this.#faulty) !== 'done';
  }

  #inPart() {
    const part = this.#part.value;
    return [...this.#texts.values()].filter(text => text.in.length === 0 ? part === otherWords.id : text.in.some(place => partOf(place) === part));
  }

  /** @param {number} by */
  #step(by) {
    const ids = this.#inPart().map(({ id }) => id);
    this.#choose(ids[clamp(ids.indexOf(this.#panel.text?.id ?? '') + by, 0, ids.length - 1)]);
  }

  /** What is left in this part comes first, from here on. */
  #next() {
    const current = this.#panel.text?.id ?? '';
    const ids = this.#inPart().map(({ id }) => id);
    const from = ids.indexOf(current) + 1;
    const next = [...ids.slice(from), ...ids.slice(0, from), ...this.#texts.keys()].find(id => id !== current && this.#isToDo(id));
    if (next !== undefined) this.#choose(next);
    else toast(this.#isToDo(current) ? 'This is the last one to do.' : 'Every text is translated.');
  }

  /**
   * @param {import('./translate-texts.js').Slot} slot
   * @param {string} text
   */
  #save(slot, text) {
    slot.text = text;
    slot.state = text || slot.name ? 'done' : 'missing'; // until the server has judged it
    this.#faulty.delete(slot.id);
    void save({ route: 'translate/save', with: { language: this.#language, id: slot.id, text }, seen: this.#seen, typed: text });
  }

  async #check() {
    this.#checking.abort();
    this.#checking = new AbortController();
    /** @type {import('./server.js').Answer<TextFault[]> | undefined} */
    const answer = await look('translate/check', { language: this.#language }, this.#checking.signal).catch(() => undefined);
    if (!answer) return;
    this.#faults = answer.result;
    this.#faulty = new Set(answer.result.map(fault => fault.text));
    fill(this.#elsewhere, faultList(answer.result.filter(fault => !fault.text && fault.severity === 'error'), { placed: true }));
    this.#showProgress();
  }

  #showProgress() {
    const total = this.#texts.size;
    const done = [...this.#texts.keys()].filter(id => !this.#isToDo(id)).length;
    this.#progress.value = done / total;
    fill(this.#count, `${done.toLocaleString('en')} of ${total.toLocaleString('en')} done`);
    const texts = this.#inPart();
    const first = clamp(texts.findIndex(text => text === this.#panel.text) - mostListed / 2, 0, texts.length - mostListed);
    const listed = texts.slice(first, first + mostListed);
    fill(this.#list, ...listed.map(text => this.#entry(text)),
      listed.length < texts.length && make('small', {}, `These are ${listed.length} of ${texts.length}. The others come up as you go on.`));
    this.#list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    this.#stage.mark(this.#panel.text?.id, id => this.#isToDo(id));
  }

  /** @param {Text} text */
  #entry(text) {
    const state = stateOf(text, this.#faulty);
    // It is chosen on the press, since leaving the text box saves, and that makes the list anew.
    const onmousedown = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      this.#choose(text.id);
    };
    return make('div', { className: `entry ${state}`, title: stateTitles[state], ariaCurrent: text === this.#panel.text ? 'true' : null, onmousedown },
      make('span', { dir: 'auto' }, text.source.slice(0, 120)), make('small', { dir: 'auto' }, text.text.slice(0, 120)));
  }

  #draw = coalesced(async () => {
    const place = this.#place;
    const part = partOf(place);
    const order = { language: this.#language, part, piece: place.slice(part.length + 1), typing: this.#panel.typing };
    try {
      /** @type {import('./server.js').Answer<{faces: import('./translate-stage.js').SpottedFace[], faults: TextFault[]}>} */
      const { result } = await (order.typing ? ask('translate/draw', { with: order, seen: this.#seen }) : look('translate/draw', order));
      if (place !== this.#place) return;
      this.#stage.show(result.faces);
      const spot = this.#stage.mark(this.#panel.text?.id, id => this.#isToDo(id));
      const known = order.typing ? result.faults : [...result.faults, ...this.#faults];
      const own = known.filter(fault => fault.text !== undefined && this.#panel.ids.includes(fault.text));
      this.#panel.showFit([...new Map(own.map(fault => [fault.message, fault])).values()], result.faces.length > 0);
      this.#panel.showOthers((spot?.texts ?? []).flatMap(id => id === this.#panel.text?.id ? [] : this.#texts.get(id) ?? []));
      this.#reveal(spot?.element);
    } catch (error) {
      if (error instanceof Refusal) toast(messageOf(error)); // the frame tells of a lost server
    }
  });

  /**
   * Sets the panel beside a newly chosen text, and brings both into sight.
   * @param {HTMLElement | undefined} spot
   */
  #reveal(spot) {
    const chosen = `${this.#place} ${this.#panel.text?.id}`;
    if (chosen === this.#revealed) return;
    this.#revealed = chosen;
    const below = spot ? spot.getBoundingClientRect().top - this.#bench.getBoundingClientRect().top : 0;
    this.#bench.style.setProperty('--spot', `${Math.max(below - 110, 0)}px`);
    this.#panel.element.scrollIntoView({ block: 'nearest' });
    spot?.scrollIntoView({ block: 'nearest' });
  }
}

/**
 * @param {Text} text
 * @param {string} place
 */
function isIn(text, place) {
  if (place === otherWords.id) return text.in.length === 0;
  return text.in.includes(place) || text.in.includes(partOf(place));
}
