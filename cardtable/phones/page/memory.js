// What the device remembers. A private window may refuse to store, and then a reload forgets.

/** @type {Map<string, unknown>} */
const known = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (known.has(key)) return /** @type {T} */ (known.get(key));
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  known.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // `known` has it until the page is closed.
  }
}
