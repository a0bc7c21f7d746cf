// The bar of things that the user must know, each with what can be done about it.

import { h } from "../../browser/dom.js";
import { comparison } from "./compare.js";
import { button } from "./fields.js";
import { dropSetAside, save, switchVersion, takeOtherDraft } from "./files.js";
import { offerView } from "./offers.js";
import { sharedNotice } from "./sharing.js";
import { hasConflict, isEdited, state, update } from "./state.js";

const notice = (text, ...buttons) => h("div", {}, h("p", {}, text), buttons);

function conflict() {
  const overwrite = () => save(true);
  if (!state.stored.version)
    return notice("Not saved: this file has been removed.", button("Write it again", overwrite));
  const load = button("Load it (Undo brings mine back)", () => switchVersion(state.stored));
  return notice(
    "Not saved: this file has changed on disk since you opened it. Both are kept until you choose.",
    comparison([
      { title: "Mine", text: state.text, choice: button("Overwrite it with mine", overwrite) },
      { title: "The file on disk", text: state.stored.text, choice: load },
    ]),
  );
}

function otherDraft(draft) {
  const choice = (label, isWanted) => button(label, () => takeOtherDraft(draft, isWanted));
  const words = [
    "A tab that is now closed had unsaved changes to this crew.",
    isEdited() && "They would replace your changes in this tab, which would be set aside.",
    draft.queue.length > 0 && "Its last few changes will show only once they are brought here.",
  ];
  return notice(
    words.filter(Boolean).join(" "),
    comparison([
      { title: "This tab", text: state.text, choice: choice("Keep only this one", false) },
      { title: "The closed tab", text: draft.text, choice: choice("Bring them here", true) },
    ]),
  );
}

function setAside(other) {
  const keep = button("Keep only this one", () => dropSetAside(other));
  const back = button("Bring it back", () => switchVersion(other));
  const sides = [
    { title: "On the page", text: state.text, choice: keep },
    { title: "Set aside", text: other.text, choice: back },
  ];
  return notice("Your other version is set aside until you save.", comparison(sides, false));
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
    file && state.setAside.length > 0 && setAside(state.setAside.at(-1)),
    state.notice &&
      notice(
        state.notice,
        button("Dismiss", () => update({ notice: "" })),
      ),
    offerView(),
    sharedNotice(),
  );
}
