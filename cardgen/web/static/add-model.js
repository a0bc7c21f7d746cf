import { showNewModel } from "./focus.js";
import { newId } from "./state.js";
import { edit } from "./store.js";

/**
 * @param {{path: string[]}} models The crew's list of models.
 * @param {Record<string, unknown>} value The new model's keys, as its file will have them.
 * @param {object[]} needed Other edits that go with the model. One Undo takes them back with it.
 * @param {{selected?: string | null, isCardShown?: boolean}} changes These go into the page's state.
 */
export function addModel(models, value, needed = [], changes = {}) {
  const id = newId();
  const added = { action: "add", path: models.path, value, id };
  edit([added, ...needed], null, { selected: id, ...changes });
  showNewModel();
}
