// What the page says about saving.
import { byID, fill, make } from './dom.js';

const statuses = { saved: 'Saved', saving: 'Saving…', unsaved: 'Not saved' };

/** @param {keyof statuses} status */
export function showStatus(status) {
  const shown = byID('status');
  if (shown.className === status) return;
  shown.className = status;
  fill(shown, statuses[status]);
}

/**
 * Puts up a notice over the tabs, and gives the function that takes it down.
 * @param {...import('./dom.js').Child} content
 */
export function notice(...content) {
  const element = make('div', { className: 'notice' }, ...content);
  byID('notices').append(element);
  return () => element.remove();
}
