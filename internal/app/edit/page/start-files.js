// The files that a user drops or picks, by their paths, without those that systems hide.

/** @param {string} path */
const isShown = path => !path.split('/').some(name => name.startsWith('.'));

/** @param {HTMLInputElement} input */
export function pickedFiles(input) {
  return named([...input.files ?? []]);
}

/** @param {File[]} files */
function named(files) {
  /** @type {[string, File][]} */
  const entries = files.map(file => [file.webkitRelativePath || file.name, file]);
  return new Map(entries.filter(([path]) => isShown(path)));
}

/**
 * It must be called while the drop is being handled.
 * @param {DataTransfer} dropped
 */
export async function droppedFiles(dropped) {
  const entries = [...dropped.items].flatMap(item => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return named([...dropped.files]); // they are not from a disk
  /** @type {Map<string, File>} */
  const files = new Map();
  for (const entry of entries) await gather(entry, files);
  return files;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Map<string, File>} files
 */
async function gather(entry, files) {
  const path = entry.fullPath.slice(1);
  if (!isShown(path)) return;
  if (entry.isFile) {
    files.set(path, await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) { // it gives a hundred at a time
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    for (const inner of some) await gather(inner, files);
  }
}
