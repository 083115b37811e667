// Everything reaches the page through these, as text and never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap(child => child || []));
}

/**
 * Gives a parent these children. It moves as few as it can, so that focus and scroll stay.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {string} id one that index.html has */
export function byID(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export function button(label, onclick, properties = {}) {
  return make('button', { type: 'button', onclick, ...properties }, label);
}

/**
 * A control with its label before it. Its help shows under it while it has the focus.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help = '') {
  return make('label', { className: 'field', title: help }, make('span', {}, label), control, help && make('small', { className: 'help' }, help));
}

/** @typedef {{value: string, title: string}} Option */

/**
 * @param {HTMLSelectElement} select
 * @param {Option[]} options
 * @param {string} chosen
 */
export function offer(select, options, chosen) {
  const listed = JSON.stringify(options);
  if (select.dataset.listed !== listed) { // a list that is open would close
    select.dataset.listed = listed;
    fill(select, ...options.map(({ value, title }) => make('option', { value }, title)));
  }
  select.value = chosen;
}

/**
 * Finds what was made for a key before, or makes it.
 * @template K, V
 * @param {Map<K, V>} map
 * @param {K} key
 * @param {() => V} create
 */
export function kept(map, key, create) {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/**
 * @param {number} count
 * @param {string} thing one whose plural takes an s
 */
export function plural(count, thing) {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}

/** @param {string} code a language's, which is given back if the browser does not know it */
export function languageName(code) {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(code.replaceAll('_', '-')) ?? code;
  } catch {
    return code;
  }
}

/**
 * @param {number} value
 * @param {number} least which wins, if it is more than most
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * Whether keys that are pressed here belong to a text that is being typed.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return false;
  return !['checkbox', 'radio', 'range', 'file'].includes(target.type) && !('resting' in target.dataset);
}

let toastTimer = 0;

/**
 * Says something that needs no answer.
 * @param {string} message
 */
export function toast(message) {
  clearTimeout(toastTimer);
  fill(byID('toast'), message);
  toastTimer = setTimeout(() => fill(byID('toast')), 3000 + 30 * message.length);
}

/**
 * Asks for one line. It gives '' if the user thinks better of it.
 * @param {string} question
 * @param {string} action the button's label
 * @param {string} [help]
 * @returns {Promise<string>}
 */
export function askFor(question, action, help = '') {
  const input = make('input', { required: true, ariaLabel: question, dir: 'auto' });
  const dialog = make('dialog', { ariaLabel: question }, make('form', { method: 'dialog', className: 'stack' },
    make('h2', {}, question),
    help && make('p', { className: 'soft' }, help),
    input,
    make('p', { className: 'row' }, button('Cancel', () => dialog.close()), make('button', { className: 'main', value: 'yes' }, action))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise(resolve => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue ? input.value.trim() : '');
    };
  });
}
