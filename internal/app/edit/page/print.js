// The tab Print: what to print and how, its sheets, its PDF, and the record of what is in the box.
import { arrange, button, field, fill, languageName, make, offer, plural, toast } from './dom.js';
import { faultList } from './faults.js';
import { allSent, look, save } from './outbox.js';
import { Picture } from './picture.js';
import { placed, remember } from './place.js';
import { changesOf } from './print-changes.js';
import { PieceChooser } from './print-pieces.js';
import { messageOf, post, Refusal, wasStopped } from './server.js';
import { note, settingField } from './settings.js';

/** @typedef {import('./settings.js').Setting} Setting */
/** @typedef {{settings: Setting[], languages: string[], components: import('./cards.js').Component[]}} Choices */
/** @typedef {{name: string, title: string, pages: number}} Document */

/**
 * @typedef {object} Sheets
 * @property {Document[]} documents
 * @property {string} [advice]
 * @property {number} total of pages
 * @property {import('./picture.js').Face[]} pages
 * @property {boolean} usesPrinter
 * @property {number} errors
 * @property {import('./faults.js').Fault[]} faults
 * @property {import('./print-changes.js').Since} since
 */

const mainSettings = ['paper', 'layout', 'duplex', 'ink', 'compact', 'guides'];
/** The PDFs that are not one part of the game. The first three can always be chosen. */
const ownTitles = { complete: 'The whole game', pieces: 'Chosen pieces…', calibration: 'A page to line up backs', reprint: 'Only what has changed' };

/** @param {HTMLElement} element */
export const open = element => new Print(element);

class Print {
  /** @type {Record<string, string>} those that differ from the game's own */
  #settings = {};
  #listed = '';
  /** @type {Picture[]} */
  #pictures = [];
  #asking = new AbortController();
  #ticket = '';

  #chooser = new PieceChooser(() => this.#show());
  #pdf = make('select', { name: 'pdf', onchange: () => this.#choose(this.#pdf.value) });
  #language = make('select', { name: 'language', onchange: () => this.#show() });
  #languageField = field('Language', this.#language);
  #main = make('div', { className: 'stack' });
  #others = make('div', { className: 'stack' });
  #keep = button('Keep these settings', () => this.#keepSettings(), { hidden: true, title: 'Writes them under print: in game.yaml' });
  #changes = make('div', { className: 'stack' });
  #summary = make('p', { role: 'status' });
  #take = button('Take the PDF', () => this.#takePDF(), { className: 'main end', disabled: true });
  #record = button('Record as printed', () => this.#recordPrint(), { disabled: true, title: 'Once the PDF that you took is on paper' });
  #advice = make('p', { className: 'aside', hidden: true });
  #faults = make('div');
  #sheets = make('div', { className: 'sheets' });
  #more = button('Show more pages', () => this.#show(this.#pictures.length), { hidden: true });

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element, make('div', { className: 'panes' },
      make('div', { className: 'side stack' },
        field('Print', this.#pdf), this.#chooser.element, this.#languageField, this.#main,
        make('details', {}, make('summary', {}, 'More settings'), this.#others),
        this.#keep,
        make('h3', {}, 'Since the last print'), this.#changes),
      make('div', { className: 'paper' },
        make('div', { className: 'bar' }, this.#summary, this.#take, this.#record),
        this.#advice,
        make('div', { className: 'pane table', tabIndex: 0, ariaLabel: 'Sheets' }, this.#faults, this.#sheets, this.#more))));
    this.#offer([]);
  }

  async refresh() {
    /** @type {import('./server.js').Answer<Choices>} */
    const { result: { settings, languages, components } } = await look('print');
    const language = languages.find(code => code === this.#language.value) ?? languages[0];
    offer(this.#language, languages.map(code => ({ value: code, title: languageName(code) })), language);
    this.#languageField.hidden = languages.length < 2;
    this.#chooser.offer(components);
    if (JSON.stringify(settings) !== this.#listed) this.#list(settings);
    void this.#show(); // which may take long, and must not hold up the other tabs
  }

  /** @param {Setting[]} settings */
  #list(settings) {
    /** @param {Setting} setting */
    const control = setting => settingField(setting, this.#settings[setting.key] ?? '', typed => {
      note(this.#settings, setting.key, typed);
      void this.#show();
    });
    this.#listed = JSON.stringify(settings);
    fill(this.#main, ...mainSettings.flatMap(key => settings.filter(setting => setting.key === key)).map(control));
    fill(this.#others, ...settings.filter(({ key }) => !mainSettings.includes(key)).map(control));
  }

  /** @param {string} pdf */
  #choose(pdf) {
    remember({ pdf });
    this.#pdf.value = pdf;
    void this.#show();
  }

  /** @param {Document[]} documents */
  #offer(documents) {
    const chosen = placed('pdf') || 'complete';
    const [complete, pieces, calibration, reprint] = Object.entries(ownTitles).map(([value, title]) => ({ value, title }));
    const parts = documents.filter(({ name }) => !Object.hasOwn(ownTitles, name)).map(({ name, title }) => ({ value: name, title: title || name }));
    const hasReprint = chosen === reprint.value || documents.some(({ name }) => name === reprint.value);
    const options = [complete, ...hasReprint ? [reprint] : [], ...parts, pieces, calibration];
    offer(this.#pdf, options.some(({ value }) => value === chosen) ? options : [...options, { value: chosen, title: chosen }], chosen);
  }

  #order() {
    return { pdf: this.#pdf.value, language: this.#language.value, settings: this.#settings, pieces: this.#chooser.chosen() };
  }

  /** @param {number} [from] the first page to add to those that are shown */
  async #show(from = 0) {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#chooser.element.hidden = this.#pdf.value !== 'pieces';
    this.#keep.hidden = Object.keys(this.#settings).length === 0;
    this.#take.disabled = true;
    this.#sheets.ariaBusy = String(from === 0);
    fill(this.#summary, 'Setting out the sheets…');
    try {
      /** @type {import('./server.js').Answer<Sheets>} */
      const { result } = await look('print/sheets', { ...this.#order(), from }, this.#asking.signal);
      this.#showSheets(result, from);
    } catch (error) {
      if (wasStopped(error)) return;
      fill(this.#summary, error instanceof Refusal && make('span', { className: 'outcome error' }, messageOf(error)));
    }
  }

  /**
   * @param {Sheets} sheets
   * @param {number} from
   */
  #showSheets({ documents, advice, total, pages, errors, faults, since, usesPrinter }, from) {
    this.#offer(documents);
    const added = pages.map((face, i) => {
      const picture = this.#pictures[from + i] ?? new Picture({ lazy: true });
      picture.show(face, 330 * Math.min(Math.max(face.cut.width / 210, 0.5), 1.3), `Page ${from + i + 1}`);
      return picture;
    });
    this.#pictures = [...this.#pictures.slice(0, from), ...added];
    arrange(this.#sheets, this.#pictures.map(picture => picture.element));
    this.#sheets.ariaBusy = 'false';
    this.#more.hidden = this.#pictures.length >= total;
    this.#take.disabled = errors > 0 || total === 0;
    this.#advice.hidden = !advice && !usesPrinter;
    fill(this.#advice, advice, usesPrinter && ' The backs are moved by the offset that you have kept for your printer.');
    fill(this.#faults, faultList(faults, { placed: true }));
    fill(this.#changes, ...changesOf(since, pdf => this.#choose(pdf)));
    fill(this.#summary, errors > 0 ? make('span', { className: 'outcome error' }, 'Nothing is printed until the errors are mended.') : this.#summaryOf(total));
  }

  /** @param {number} total */
  #summaryOf(total) {
    if (total > 0) return `${plural(total, 'page')}. Print at 100%, never “fit to page”.`;
    return { pieces: 'Choose some pieces.', reprint: 'No piece has changed since the last print.' }[this.#pdf.value] ?? 'This has no pages.';
  }

  async #takePDF() {
    const ticket = String(Math.random());
    const order = this.#order();
    this.#take.ariaBusy = 'true';
    fill(this.#take, 'Making the PDF…');
    try {
      await allSent();
      const response = await post('print/pdf', JSON.stringify({ with: { ...order, ticket } }));
      const link = make('a', { href: URL.createObjectURL(await response.blob()), download: decodeURIComponent(response.headers.get('Playproof-File') ?? '') });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      this.#ticket = ticket;
      this.#record.disabled = order.pdf === 'calibration';
      this.#record.title = `Once ${link.download} is on paper`;
    } catch (error) {
      fill(this.#summary, make('span', { className: 'outcome error' }, messageOf(error)));
    }
    this.#take.ariaBusy = null;
    fill(this.#take, 'Take the PDF');
  }

  async #recordPrint() {
    /** @type {import('./server.js').Answer<import('./faults.js').Fault[]> | undefined} */
    const answer = await save({ route: 'print/record', with: { ticket: this.#ticket } });
    if (!answer) return;
    this.#record.disabled = true;
    toast(answer.result.length > 0 ? 'Recorded. What that PDF did not hold is listed under “Since the last print”.' : 'Recorded as what is in the box.');
  }

  async #keepSettings() {
    if (!await save({ route: 'print/keep', with: { settings: { ...this.#settings } } })) return;
    this.#settings = {};
    this.#listed = '';
    toast('These are now the game’s own settings.');
  }
}
