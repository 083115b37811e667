// A form of settings, made from the keys that the server lists.
import { field, make, offer } from './dom.js';

/** @typedef {{key: string, doc: string, value: string, switch?: boolean, choices?: string[], open?: boolean}} Setting */

const other = '\n'; // no choice has this name

/** @param {string} key */
function titleOf(key) {
  const words = key.replace(/[-_]/g, ' ').replace('dpi', 'DPI');
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * @param {Setting} setting
 * @param {string} typed '' for the setting's own value
 * @param {(typed: string) => void} changed
 */
export function settingField(setting, typed, changed) {
  const { key, doc, value, choices } = setting;
  /** @param {string} chosen */
  const choose = chosen => changed(chosen === value ? '' : chosen);
  const text = make('input', { name: key, value: typed, placeholder: value, autocomplete: 'off', onchange: () => choose(text.value.trim()) });
  if (setting.switch) {
    const box = make('input', { type: 'checkbox', name: key, checked: (typed || value) === 'true', onchange: () => choose(String(box.checked)) });
    return field(titleOf(key), box, doc);
  }
  if (!choices) return field(titleOf(key), text, doc);

  const list = make('select', { name: key });
  const words = [...new Set([...value ? [] : [''], ...choices, value, typed || value])];
  const options = words.map(word => ({ value: word, title: word || 'automatic' }));
  offer(list, setting.open ? [...options, { value: other, title: 'another size…' }] : options, typed || value);
  Object.assign(text, { hidden: true, name: `${key} size`, value: '', placeholder: 'such as 4x6in', ariaLabel: `${titleOf(key)}, as a size` });
  list.onchange = () => {
    text.hidden = list.value !== other;
    if (text.hidden) choose(list.value);
    else text.focus();
  };
  return field(titleOf(key), make('span', { className: 'stack' }, list, text), doc);
}

/**
 * Notes what was typed for a key, or forgets it.
 * @param {Record<string, string>} settings
 * @param {string} key
 * @param {string} typed
 */
export function note(settings, key, typed) {
  if (typed) settings[key] = typed;
  else delete settings[key];
}
