// Reading a draft that an earlier release kept in the browser, as if it had today's shape.

/**
 * One version of a crew's text.
 * @typedef {object} Version
 * @property {string} text
 * @property {string} version The digest of the file that it was edited from.
 * @property {[id: string, name: string][]} ids Of its models.
 * @property {object[]} [queue] Edits that the server has not yet made.
 */

/**
 * @typedef {object} Keeping
 * @property {string} file
 * @property {object[]} queue
 * @property {Version[]} setAside
 * @property {boolean} isEdited
 * @property {number} at When it was kept, in milliseconds.
 * @property {{version: string, places: Record<string, number>}} [saved]
 * @property {string} [page] The tab that kept it.
 */

/** @typedef {Version & Keeping} Draft */
/** @typedef {Omit<Version, "version"> & {version?: string}} StoredVersion */

/**
 * @param {Pick<Draft, "text" | "version"> & Partial<Omit<Draft, "setAside">> &
 *   {setAside?: StoredVersion | StoredVersion[] | null}} stored
 * @param {string} name The end of its key in the storage.
 * @returns {Draft}
 */
export function migratedDraft(stored, name) {
  // f1d20cb set aside one text at most, and did not say which version of the file that came from.
  const setAside = [stored.setAside ?? []].flat().map((each) => ({ version: "?", ...each }));
  // 1.0.0 kept one draft under each file's name, with only its text and version.
  return { file: name, ids: [], queue: [], isEdited: true, at: 0, ...stored, setAside };
}
