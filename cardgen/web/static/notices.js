// The bar of things that the user must know, each with what can be done about it.

import { h } from "./dom.js";
import { button } from "./fields.js";
import { save, takeFromDisk, takeOtherDraft } from "./files.js";
import { hasConflict, state, update } from "./state.js";

const notice = (text, ...buttons) => h("div", {}, h("p", {}, text), buttons);

function conflict() {
  const overwrite = () => save(true);
  if (!state.stored.version)
    return notice("Not saved: this file has been removed.", button("Write it again", overwrite));
  return notice(
    "Not saved: this file has changed on disk since you opened it.",
    button("Overwrite it with mine", overwrite),
    button("Load it (Undo brings mine back)", takeFromDisk),
  );
}

function otherDraft(draft) {
  return notice(
    "A tab that is now closed had unsaved changes to this crew.",
    button("Bring them here", () => takeOtherDraft(draft, true)),
    button("Throw them away", () => takeOtherDraft(draft, false)),
  );
}

export function notices() {
  const { file, trouble, isDraftKept, otherDrafts } = state;
  const waiting = "Your changes are waiting, and prices and cards are out of date until then.";
  return h(
    "div",
    { class: "notices", role: "alert" },
    file && trouble && notice(`${trouble} ${waiting}`),
    !isDraftKept && notice("This browser cannot keep unsaved work. Save before you leave."),
    file && hasConflict() && conflict(),
    file && otherDrafts.length > 0 && otherDraft(otherDrafts[0]),
    state.notice &&
      notice(
        state.notice,
        button("Dismiss", () => update({ notice: "" })),
      ),
  );
}
