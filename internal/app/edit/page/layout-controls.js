// The controls of the layout's form. Each stands for one key of a part, and shows it as it is typed in the template.
import { button, fill, make, offer } from './dom.js';
import { icon } from './layout-shapes.js';

/** @typedef {import('./layout.js').Part} Part */
/** @typedef {import('./layout.js').Offers} Offers */
/** @typedef {{element: HTMLElement, show: (part: Part, offers: Offers) => void}} Control */

/** @type {(part: Part, key: string) => string} */
const typedIn = (part, key) => part.keys[key]?.text ?? '';

const oneField = /^\{\{\s*([\p{L}_][\p{L}\p{N}_]*)\s*\}\}$/u;

/** Makes the controls for one part. */
export class Controls {
  #editor;
  #element;

  /**
   * @param {import('./layout.js').Editor} editor
   * @param {string} element the part's key, which an edit keeps though another is chosen as its field is left
   */
  constructor(editor, element) {
    this.#editor = editor;
    this.#element = element;
  }

  /** @type {(key: string, text: string) => import('./layout.js').Edit} */
  #setting(key, text) {
    return { element: this.#element, action: 'set', key, text };
  }

  /** @type {(key: string, text: string, refused?: (why: string) => void) => Promise<boolean>} */
  #set(key, text, refused) {
    return this.#editor.act(() => this.#setting(key, text), refused);
  }

  /**
   * A control under its label, with a button that brings back what is inherited.
   * @param {string} key
   * @param {string} label
   * @param {Control} control
   * @param {boolean} [isShort] two such share a line
   * @returns {Control}
   */
  labelled(key, label, control, isShort = false) {
    const reset = button('↺', () => this.#editor.act(() => ({ element: this.#element, action: 'reset', key })), {
      className: 'quiet reset', title: 'Back to what it inherits', ariaLabel: `Reset ${label.toLowerCase()}`,
    });
    for (const input of [control.element, ...control.element.children]) {
      if (input.matches('input, select, textarea, [role=group]')) input.ariaLabel ??= label;
    }
    const element = make('div', { className: isShort ? 'key half' : 'key' }, make('span', { title: key }, label), control.element, reset);
    element.dataset.key = key;
    return {
      element,
      show(part, offers) {
        reset.hidden = !part.keys[key]?.overriding;
        control.show(part, offers);
      },
    };
  }

  /**
   * Text that shows on the card as it is typed, and is saved on Enter or on leaving it.
   * @param {string} key
   * @param {{step?: number, list?: string, lines?: boolean}} [options] with a step, the arrow keys count up and down
   * @returns {Control}
   */
  typed(key, { step, list, lines } = {}) {
    const input = lines ? make('textarea', { rows: 3, dir: 'auto' }) : make('input', { autocomplete: 'off', spellcheck: false });
    const why = make('p', { className: 'why', role: 'alert' });
    const worth = make('span', { className: 'worth', ariaHidden: 'true' }); // of an expression, over it until it is edited
    let saved = '';
    let isDirty = false;
    if (list) input.setAttribute('list', list);
    /** @param {string} message */
    const refuse = message => {
      fill(why, message);
      input.ariaInvalid = message ? 'true' : null;
    };
    const commit = async () => {
      const text = input.value;
      if (!isDirty) return;
      isDirty = false;
      refuse('');
      const isDone = await this.#set(key, text, refuse);
      if (isDone || isDirty) return;
      input.value = text; // which is kept, beside the reason
      isDirty = true;
    };
    const typing = () => {
      isDirty = true;
      this.#editor.preview(this.#setting(key, input.value), refuse);
    };
    input.oninput = typing;
    input.onblur = commit;
    input.onkeydown = event => {
      const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const number = /^(-?[\d.]+)([a-z%]*)$/.exec(input.value.includes('{{') ? input.placeholder : input.value || input.placeholder);
      if (event.key === 'Escape' && isDirty) {
        isDirty = false;
        input.value = saved;
        refuse('');
        this.#editor.preview(undefined);
      } else if (event.key === 'Enter' && !event.isComposing && !(lines && event.shiftKey)) {
        void commit();
      } else if (step && steps && number) {
        input.value = Number((Number(number[1]) + steps * step * (event.shiftKey ? 10 : 1)).toFixed(3)) + number[2];
        typing();
      } else {
        return;
      }
      event.preventDefault();
    };
    return {
      element: make('div', { className: 'typed' }, input, worth, why),
      show(part) {
        saved = typedIn(part, key);
        const isWorkedOut = saved.includes('{{') && !lines;
        const shown = part.shown[key] ?? '';
        if (!isDirty) input.value = saved;
        input.placeholder = shown;
        input.title = isWorkedOut ? `Worked out for each card by ${saved}${shown && `, and ${shown} on this one`}` : '';
        input.classList.toggle('formula', isWorkedOut);
        fill(worth, isWorkedOut && Boolean(step) && !isDirty && shown);
      },
    };
  }

  /** @type {(key: string, label: string) => Control} a name or a colour as typed, beside a picker */
  colour(key, label) {
    const picker = make('input', { type: 'color', ariaLabel: `Pick the ${label.toLowerCase()}` });
    picker.setAttribute('list', 'layout-swatches');
    picker.oninput = () => this.#editor.preview(this.#setting(key, picker.value));
    picker.onblur = () => this.#editor.preview(undefined);
    const text = this.typed(key, { list: 'layout-colours' });
    text.element.prepend(picker);
    return {
      element: text.element,
      show: (part, offers) => {
        const typed = typedIn(part, key);
        const shown = part.shown[key] || offers.palette[typed] || /^#[\da-f]{6}$/i.exec(typed)?.[0];
        picker.value = shown ?? '#808080';
        picker.classList.toggle('none', !shown);
        picker.onchange = () => this.#set(key, Object.keys(offers.palette).find(name => offers.palette[name] === picker.value) ?? picker.value);
        text.show(part, offers);
      },
    };
  }

  /**
   * One of some values, or what is typed now if that is none of them.
   * @param {string} key
   * @param {(offers: Offers) => string[]} values
   * @param {string} unset what holds where the key is not given
   * @returns {Control}
   */
  choice(key, values, unset) {
    const select = make('select', { onchange: () => this.#set(key, select.value) });
    return {
      element: select,
      show(part, offers) {
        const typed = typedIn(part, key);
        const all = [...new Set([typed, ...values(offers)])].filter(Boolean);
        offer(select, [{ value: '', title: !typed && part.shown[key] || unset }, ...all.map(value => ({ value, title: value }))], typed);
      },
    };
  }

  /** @type {(key: string) => Control} the field of the cards that a text or a picture shows */
  field(key) {
    const select = make('select', { onchange: () => select.value && this.#set(key, `{{ ${select.value} }}`) });
    return {
      element: select,
      show(part, { fields }) {
        const named = oneField.exec(typedIn(part, key))?.[1] ?? '';
        const all = [...new Set([...fields, named])].filter(Boolean);
        offer(select, [{ value: '', title: 'As typed below' }, ...all.map(value => ({ value, title: value }))], named);
      },
    };
  }

  /** @type {(key: string, values: string[]) => Control} buttons of which one is pressed, or none */
  oneOf(key, values) {
    /** @type {Record<string, string>} */
    const alike = { left: 'start', right: 'end', centre: 'center' };
    return this.#buttons(values.map(value => ({
      name: `${key}-${value}`, title: value, key, texts: [value, ''],
      isOn: part => (alike[typedIn(part, key)] ?? typedIn(part, key)) === value,
    })));
  }

  /** @type {(keys: string[]) => Control} buttons that are each on or off */
  anyOf(keys) {
    return this.#buttons(keys.map(key => ({
      name: key, title: key, key, texts: ['true', 'false'],
      isOn: part => (part.shown[key] ?? typedIn(part, key)) === 'true',
    })));
  }

  /**
   * @param {{name: string, title: string, key: string, texts: string[], isOn: (part: Part) => boolean}[]} all texts turn one on and off
   * @returns {Control}
   */
  #buttons(all) {
    const buttons = all.map(({ name, title }) => make('button', { type: 'button', title, ariaLabel: title }, icon(name)));
    return {
      element: make('div', { className: 'switch', role: 'group' }, ...buttons),
      show: part => all.forEach(({ key, title, texts: [on, off], isOn }, i) => {
        const typed = typedIn(part, key);
        buttons[i].ariaPressed = String(isOn(part));
        buttons[i].title = typed.includes('{{') ? `${title}, in place of ${typed}` : title;
        buttons[i].onclick = () => this.#set(key, isOn(part) ? off : on);
      }),
    };
  }
}
