// Cells as spreadsheet programs put them on the clipboard: parted by tabs, and quoted where they hold one or a line break.

/** @param {string[][]} rows */
export function toClipboard(rows) {
  /** @param {string} text */
  const written = text => /[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map(cells => cells.map(written).join('\t')).join('\n');
}

/**
 * A cell that only starts with a quote, as a card's flavour text may, is taken as it is.
 * @param {string} pasted
 */
export function fromClipboard(pasted) {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const cell = /"((?:[^"]|"")*)"(\t|\n|$)|([^\t\n]*)(\t|\n|$)/y;
  /** @type {string[][]} */
  const rows = [[]];
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [whole, quoted, afterQuoted, plain, afterPlain] = match;
    const end = afterQuoted ?? afterPlain;
    const needsQuotes = quoted !== undefined && /[\t\n"]/.test(quoted);
    rows[rows.length - 1].push(needsQuotes ? quoted.replaceAll('""', '"') : plain ?? whole.slice(0, whole.length - end.length));
    if (end === '') break;
    if (end === '\n') rows.push([]);
  }
  return rows;
}
