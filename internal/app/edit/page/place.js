// Where one is: the game, the tab, and what the tab has chosen. It is kept in the address, so that
// reloading and Back work. Tabs share the names component, piece and lang.

const query = () => new URLSearchParams(location.search);

/** @param {string} name */
export const placed = name => query().get(name) ?? '';

/**
 * The address with some names changed. An empty value takes its name out.
 * @param {Record<string, string>} changes
 */
export function addressWith(changes) {
  const changed = query();
  for (const [name, value] of Object.entries(changes)) {
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return `/?${changed}`;
}

/**
 * Notes a choice within a tab.
 * @param {Record<string, string>} changes
 */
export function remember(changes) {
  const address = addressWith(changes);
  if (address === `/${location.search}`) return;
  try {
    history.replaceState(null, '', address);
  } catch {
    // Browsers refuse this while an arrow key is held down, and the next key makes up for it.
  }
}

/**
 * Leads to another tab or place, from which Back returns.
 * @param {Record<string, string>} changes
 */
export function go(changes) {
  history.pushState(null, '', addressWith(changes));
  dispatchEvent(new PopStateEvent('popstate'));
}

/**
 * Takes a name out of the address, for what is to be shown only once, such as a fault's line.
 * @param {string} name
 */
export function take(name) {
  const value = placed(name);
  remember({ [name]: '' });
  return value;
}
