// What a shared game asks and tells: whose phone this is, a lost link, and a game that has forked.

/** @import {History} from "../../log/history.js" */
import { element, h, render } from "../../../../browser/dom.js";
import { chooseVersion, currentFork, linkTrouble, startLink } from "../../session/link.js";
import { notify } from "../../session/notices.js";
import { isLinked, seat } from "../../session/seat.js";
import { currentHistory, subscribe } from "../../session/store.js";
import { say } from "../../session/words.js";
import { heading, plainButton } from "../parts/controls.js";
import { byId } from "../parts/places.js";
import { remindOf } from "../parts/reminders.js";
import { seatSheet } from "../parts/seats.js";
import { stepList } from "./game-sheet.js";

const STEPS_SHOWN = 5;

export function startSharing() {
  remindOf({ due: () => (seat() ? "" : "seat"), words: () => say("seat_which"), sheet: seatSheet });
  remindOf({
    due: () => (currentFork() ? "fork" : ""),
    words: () => say("fork_choose"),
    sheet: forkSheet,
  });
  const status = element("p", { id: "link", role: "status" });
  byId("reminders").after(status);
  subscribe(() => render(status, linkTrouble() && say(`link_${linkTrouble()}`)));
  subscribe((_, { steps, isOurs }) => {
    // A phone that has only just joined has had no marks taken from it.
    const isReplaced = steps.some((step) => step.story && !step.version);
    if (isReplaced && !isOurs && seat()) notify(say("version_changed"));
  });
  if (!isLinked()) notify(say("link_alone"));
  startLink();
}

function forkSheet() {
  /** @param {History} history @param {History} other @param {"ours" | "theirs"} whose */
  const version = ({ state, done }, other, whose) => {
    const own = done.filter((step) => !other.done.some(({ id }) => id === step.id));
    const labels = own.map((step) => step.label);
    return h(
      "section",
      { class: "version" },
      heading(say(`fork_${whose}`, state)),
      labels.length ? stepList(labels, STEPS_SHOWN) : h("p", {}, say("fork_only_undone")),
      plainButton(say(`fork_keep_${whose}`), () => chooseVersion(whose === "ours")),
    );
  };
  const view = () => {
    const [ours, theirs = ours] = [currentHistory(), currentFork()?.theirs];
    return [
      h("p", {}, say("fork_note")),
      version(ours, theirs, "ours"),
      version(theirs, ours, "theirs"),
    ];
  };
  return { title: say("fork_title"), view };
}
