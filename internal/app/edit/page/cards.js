// The tab Cards: a component's data as a table, beside its pictures.
import { CardPictures } from './cards-pictures.js';
import { askFor, button, fill, make, offer, plural, toast } from './dom.js';
import { faultList, gameFaults } from './faults.js';
import { Grid } from './grid.js';
import { notice } from './notices.js';
import { allSent, look, save } from './outbox.js';
import { placed, remember, take } from './place.js';
import { ask, coalesced, messageOf, Refusal } from './server.js';

/** @typedef {import('./grid-view.js').Row} Row */
/** @typedef {import('./grid-view.js').Column} Column */
/** @typedef {import('./cards-pictures.js').Card} Card */
/** @typedef {import('./faults.js').Fault} Fault */
/** @typedef {{id: string, title: string, piece: string, total: number}} Component */
/** @typedef {{file: string, columns: Column[], rows: Row[], readOnly?: string, workbook?: boolean}} Table */
/** @typedef {{components: Component[], component: string, table: Table}} View */

/** @param {HTMLElement} element */
export const open = element => new Cards(element);

/** @param {string} text */
const folded = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

class Cards {
  #component = '';
  #piece = 'card';
  /** @type {Table} */
  #table = { file: '', columns: [], rows: [] };
  /** @type {import('./server.js').Seen} */
  #seen = {};
  /** @type {Map<string, Card>} the cards that were drawn last, by their rows' keys */
  #drawn = new Map();
  #postponed = false;

  #grid = new Grid({
    set: (cells, added) => this.#set(cells, added),
    changed: () => this.#onChange(),
    scrolled: () => void this.#drawInSight(),
    refused: why => toast(messageOf(why)),
    faultsAt: (row, column) => this.#faultsAt(row, column),
  });

  #pictures = new CardPictures(key => this.#visit(key));
  #chooser = make('select', { ariaLabel: 'Component', onchange: () => this.#choose(this.#chooser.value) });
  #search = make('input', { type: 'search', placeholder: 'Find', ariaLabel: 'Find', dir: 'auto', oninput: () => this.#find() });
  #picker = make('input', { type: 'file', accept: 'image/*', hidden: true, onchange: () => this.#pick() });
  #summary = make('small', { className: 'end' });
  #aside = make('div', { className: 'aside', hidden: true });
  #empty = make('p', { className: 'empty', hidden: true }, 'This game has no components yet. Add one to game.yaml, under Files.');
  #panes = make('div', { className: 'panes' }, this.#grid.view.element, this.#pictures.element);
  #actions = {
    add: button('Add card', () => this.#add(), { title: 'Ctrl+Enter' }),
    copy: button('Copy', () => this.#copy(), { title: 'Repeats the chosen rows. Ctrl+Shift+Enter' }),
    remove: button('Delete', () => this.#remove(), { title: 'Deletes the chosen rows. Ctrl+Delete' }),
    column: button('Add column', () => this.#addColumn()),
    picture: button('Picture…', () => this.#picker.click(), { title: 'Or drop one on a card' }),
  };

  /** @param {HTMLElement} element */
  constructor(element) {
    fill(element,
      make('div', { className: 'bar' }, this.#chooser, this.#search, ...Object.values(this.#actions), this.#picker, this.#summary),
      this.#aside, this.#empty, this.#panes);
    this.#grid.view.element.addEventListener('keydown', event => this.#onKey(event));
    this.#search.onkeydown = event => ['ArrowDown', 'Enter'].includes(event.key) && !event.isComposing ? this.#leaveSearch(event) : undefined;
    this.#panes.ondragover = event => this.#onDrag(event);
    this.#panes.ondrop = event => this.#onDrop(event);
    addEventListener('checked', () => this.#grid.draw());
  }

  async refresh() {
    // The table stays as it was when the typing began, so that saving finds out whether the file has changed since.
    this.#postponed = Boolean(this.#grid.typed);
    if (this.#postponed) return;
    if (this.#component) void this.#drawCurrent(); // which need not wait for a large table
    /** @type {import('./server.js').Answer<View>} */
    const { result, seen } = await look('cards', { component: placed('component') });
    this.#postponed = Boolean(this.#grid.typed);
    if (this.#postponed) return;
    this.#seen = seen;
    this.#show(result);
  }

  /** @param {View} view */
  #show({ components, component, table }) {
    const isOther = component !== this.#component;
    const wasAt = this.#grid.row?.key;
    this.#component = component;
    this.#empty.hidden = Boolean(component);
    this.#panes.hidden = !component;
    for (const action of Object.values(this.#actions)) action.disabled = !component || Boolean(table.readOnly);
    offer(this.#chooser, components.map(({ id, title }) => ({ value: id, title })), component);
    const shown = components.find(({ id }) => id === component);
    if (!shown) return;
    this.#piece = shown.piece;
    this.#table = table;
    this.#grid.readOnly = table.readOnly ?? '';
    if (isOther) this.#forget();
    fill(this.#actions.add, `Add ${shown.piece}`);
    fill(this.#summary, [table.file, `${plural(table.rows.filter(row => row.card).length, 'row')}, ${shown.total} to print`].filter(Boolean).join(' · '));
    this.#aside.hidden = !table.readOnly;
    fill(this.#aside,
      make('p', {}, make('b', {}, 'Read-only. '), table.readOnly && messageOf(table.readOnly), table.workbook && ' A CSV file of this tab can be edited here; the workbook stays as it is.'),
      table.workbook && button('Make an editable CSV', () => this.#makeCSV(), { className: 'main' }));
    this.#list();
    this.#goToPlace(isOther);
    if (isOther || wasAt !== this.#grid.row?.key) void this.#drawCurrent();
    void this.#drawInSight();
    if (document.activeElement === document.body) this.#grid.focus();
  }

  #forget() {
    this.#drawn.clear();
    this.#grid.view.widths.clear();
    this.#search.value = '';
  }

  /** Shows the rows that have every word of the search. */
  #list() {
    const words = folded(this.#search.value).split(/\s+/).filter(Boolean);
    /** @param {Row} row */
    const matches = row => {
      const text = folded([row.card, ...row.cells ?? []].join('\n'));
      return words.every(word => text.includes(word));
    };
    this.#grid.show(this.#table.columns, words.length > 0 ? this.#table.rows.filter(matches) : this.#table.rows);
  }

  #find() {
    this.#list();
    this.#grid.moveTo({ row: 0 });
    void this.#drawInSight();
  }

  /** @param {KeyboardEvent} event */
  #leaveSearch(event) {
    event.preventDefault();
    this.#grid.focus();
  }

  /**
   * Goes to the fault or the piece that the address names. The piece counts only if another tab has chosen it.
   * @param {boolean} isOther whether the component is
   */
  #goToPlace(isOther) {
    const [file, line, column] = ['file', 'line', 'column'].map(take);
    const field = take('field');
    const piece = placed('piece');
    const { rows, columns } = this.#table;
    const isInSheet = file !== '' && file === this.#table.file && !/\.ya?ml$/i.test(file);
    const isNews = isOther || file !== '' || piece !== this.#remembered;
    const row = isNews && rows.find(({ card, key }) => piece ? card === piece : isInSheet && key === line);
    const aimed = columns.find(other => field ? other.field === field : isInSheet && other.key === column);
    if (row) this.#visit(row.key, aimed?.key, { focus: file !== '' });
    else if (isOther) this.#grid.moveTo({ row: 0, column: 0 });
    this.#remember();
  }

  #remembered = '';

  #remember() {
    this.#remembered = this.#grid.row?.card ?? '';
    remember({ component: this.#component, piece: this.#remembered });
  }

  /**
   * @param {string | undefined} row
   * @param {string} [column]
   * @param {{focus?: boolean}} [options]
   */
  #visit(row, column = this.#grid.column?.key, { focus = true } = {}) {
    const { view } = this.#grid;
    if (this.#search.value && !view.rows.some(({ key }) => key === row)) {
      this.#search.value = '';
      this.#list();
    }
    this.#grid.moveTo({ row: view.rows.findIndex(({ key }) => key === row), column: view.columns.findIndex(({ key }) => key === column) });
    if (focus) this.#grid.focus();
  }

  /** @param {string} component */
  #choose(component) {
    remember({ component, piece: '' });
    dispatchEvent(new Event('outdated'));
  }

  #onChange() {
    void this.#drawCurrent();
    if (this.#grid.row?.card !== this.#remembered) this.#remember();
    if (this.#postponed && !this.#grid.typed) {
      this.#postponed = false;
      setTimeout(() => dispatchEvent(new Event('outdated'))); // once what was typed is in the outbox
    }
  }

  #drawCurrent = coalesced(async () => {
    await Promise.resolve(); // a key's whole effect comes first
    const { row, typed } = this.#grid;
    const order = { component: this.#component, rows: [row?.key], typing: typed && [typed] };
    if (!row) {
      this.#pictures.showLarge(undefined, this.#search.value ? 'No row has that.' : '');
      return;
    }
    try {
      /** @type {import('./server.js').Answer<Card[]>} */
      const { result: [card] } = await (typed ? ask('cards/draw', { with: order, seen: this.#seen }) : look('cards/draw', order));
      if (order.component !== this.#component) return;
      this.#keep([row.key], card ? [card] : []);
      this.#pictures.showLarge(card, `This row is not a ${this.#piece} of ${this.#component}.`);
    } catch (error) {
      if (error instanceof Refusal) this.#pictures.showLarge(undefined, messageOf(error)); // the frame tells of a lost server
    }
  });

  #drawInSight = coalesced(async () => {
    const { from, to } = this.#grid.view.inSight();
    const order = { component: this.#component, rows: this.#grid.view.rows.slice(from, to).map(row => row.key) };
    /** @type {import('./server.js').Answer<Card[]> | undefined} */
    const answer = order.rows.length > 0 ? await look('cards/draw', order).catch(() => undefined) : undefined;
    if (order.component !== this.#component) return;
    const cards = answer?.result ?? [];
    const typedIn = this.#grid.typed?.row; // which is drawn with what is being typed
    this.#keep(order.rows.filter(key => key !== typedIn), cards.filter(card => card.row !== typedIn));
    this.#pictures.showSmall(cards);
  });

  /**
   * @param {string[]} rows that were asked for
   * @param {Card[]} cards
   */
  #keep(rows, cards) {
    const faultsOf = () => JSON.stringify(rows.map(key => this.#drawn.get(key)?.faults));
    const before = faultsOf();
    for (const key of rows) this.#drawn.delete(key);
    for (const card of cards) this.#drawn.set(card.row, card);
    if (faultsOf() !== before) this.#grid.draw();
  }

  /**
   * @param {Row} row
   * @param {Column | undefined} column
   */
  #faultsAt(row, column) {
    const { file, columns } = this.#table;
    /** @param {Fault} fault */
    const isInRow = fault => fault.file === file && String(fault.line) === row.key && !/\.ya?ml$/i.test(file);
    /** @param {Fault} fault */
    const columnOf = fault => columns.find(({ field, key }) => fault.subject.field ? field === fault.subject.field : !row.card && key === String(fault.column));
    const faults = this.#drawn.get(row.key)?.faults ?? (row.card ? [] : gameFaults.filter(isInRow));
    return faults.filter(fault => !column || columnOf(fault) === column);
  }

  /**
   * @param {import('./grid.js').Cell[]} cells
   * @param {Record<string, string>[]} added
   */
  #set(cells, added) {
    const typed = [...cells.map(cell => cell.text), ...added.map(row => Object.values(row).join('\t'))].join('\n');
    void save({ route: 'cards/set', with: { component: this.#component, cells, added }, seen: this.#seen, typed });
  }

  /**
   * Saves an edit that moves rows or columns, and shows the table that it makes.
   * @template T
   * @param {string} route
   * @param {object} order
   * @param {(made: T) => void} then is called if it was saved, before any key that was typed meanwhile counts
   */
  async #reshape(route, order, then) {
    if (this.#table.readOnly && route !== 'cards/csv') {
      toast(messageOf(this.#table.readOnly));
      return;
    }
    this.#grid.hold();
    this.#grid.focus();
    await allSent();
    /** @type {T | undefined} */
    let made;
    // A copy of seen: the table on the page is not what this saves. A failure waits for the user, so it is not waited for.
    void save({ route, with: { component: this.#component, ...order }, seen: { ...this.#seen } }).then(answer => {
      made = /** @type {T | undefined} */ (answer?.result);
    });
    await this.refresh().catch(() => {}); // the frame's own refresh shows the trouble
    if (made) then(made);
    this.#grid.release();
  }

  #chosen() {
    return { rows: this.#grid.chosenRows.map(row => row.key) };
  }

  async #add() {
    await this.#reshape('cards/add', this.#chosen(), (/** @type {string} */ key) => {
      const naming = this.#table.columns.find(({ field }) => field === 'title' || field === 'name');
      this.#visit(key, (naming ?? this.#table.columns[0]).key);
    });
  }

  async #copy() {
    await this.#reshape('cards/copy', this.#chosen(), (/** @type {string[]} */ keys) => this.#visit(keys[0]));
  }

  async #remove() {
    const order = this.#chosen();
    const first = this.#grid.view.rows.indexOf(this.#grid.chosenRows[0]);
    if (order.rows.length === 0) return;
    await this.#reshape('cards/remove', order, () => {
      this.#grid.moveTo({ row: first });
      toast(`Deleted ${plural(order.rows.length, 'row')}. Undo brings ${order.rows.length === 1 ? 'it' : 'them'} back.`);
    });
  }

  async #addColumn() {
    const title = await askFor('What is the column called?', 'Add', 'The built-in templates print title, type, cost, art, text, flavour and more by themselves. Place any other under Layout.');
    if (title) await this.#reshape('cards/column', { title }, (/** @type {string} */ key) => this.#visit(this.#grid.row?.key, key));
  }

  async #makeCSV() {
    await this.#reshape('cards/csv', {}, tellOfCSV);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!event.ctrlKey && !event.metaKey || event.defaultPrevented) return;
    if (event.key === 'Enter') void (event.shiftKey ? this.#copy() : this.#add());
    else if (['Delete', 'Backspace'].includes(event.key) && !this.#grid.typed) void this.#remove();
    else if (event.key === 'f') this.#search.select();
    else return;
    event.preventDefault();
  }

  /**
   * The card, and perhaps the cell, that something is dragged over.
   * @param {DragEvent} event
   */
  #aimOf(event) {
    const { view } = this.#grid;
    const target = /** @type {HTMLElement} */ (event.target);
    if (!view.element.contains(target)) {
      return { row: /** @type {HTMLElement | null} */ (target.closest('[data-row]'))?.dataset.row || this.#grid.row?.key };
    }
    const spot = view.spotOf(event);
    return { row: view.rows[spot.row]?.key, column: view.columns[spot.column]?.key };
  }

  /** @param {DragEvent} event */
  #onDrag(event) {
    const { row, column = this.#grid.column?.key } = this.#aimOf(event);
    const isElsewhere = row !== this.#grid.row?.key || column !== this.#grid.column?.key;
    if (row && isElsewhere && event.dataTransfer?.types.includes('Files')) this.#visit(row, column);
  }

  /** @param {DragEvent} event */
  #onDrop(event) {
    const files = [...event.dataTransfer?.files ?? []];
    const { row, column } = this.#aimOf(event);
    if (files.length > 1) toast('Drop one picture at a time, on its card.');
    else if (files.length === 1 && row) void this.#addPicture(files[0], row, column);
  }

  #pick() {
    const file = this.#picker.files?.[0];
    const { row, column } = this.#grid;
    if (file && row) void this.#addPicture(file, row.key, column?.key);
    this.#picker.value = '';
  }

  /**
   * @param {File} file
   * @param {string} row
   * @param {string | undefined} column
   */
  async #addPicture(file, row, column) {
    const order = { row, column, name: file.name, content: await base64(file) };
    await this.#reshape('cards/picture', order, (/** @type {string} */ key) => this.#visit(row, key));
  }
}

/** @param {{file: string, differences: Fault[]}} made */
function tellOfCSV({ file, differences }) {
  toast(`The cards now come from ${file}. The workbook is kept, and no longer read for them.`);
  if (differences.length === 0) return;
  const dismiss = notice(make('p', {}, `${file} cannot hold all as the workbook does:`), button('Close', () => dismiss()), faultList(differences));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
