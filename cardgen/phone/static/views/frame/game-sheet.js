// The game so far: its steps, the versions that were set aside, and starting anew.

/** @import {Step} from "../../log/changes.js" */
import { h } from "../../../../browser/dom.js";
import { blankGame, newGame } from "../../game/state.js";
import { newId, withChanges } from "../../log/changes.js";
import { storyOf } from "../../log/history.js";
import { data } from "../../session/data.js";
import { isLinked } from "../../session/seat.js";
import { change, currentHistory } from "../../session/store.js";
import { say } from "../../session/words.js";
import { plainButton } from "../parts/controls.js";
import { closing, openSheet } from "../parts/dialog.js";
import { seatLine } from "../parts/seats.js";

/** @param {string[]} labels The newest is shown first. */
export function stepList(labels, most = labels.length) {
  const items = labels.slice(-most).map((label) => h("li", {}, label));
  const props = { class: "log", reversed: true, start: labels.length, tabindex: 0 };
  return h("ol", props, items.reverse());
}

export function openGameSheet() {
  const restart = closing(() => change(say("new_game"), () => newGame(data, newId())));
  openSheet({
    title: say("game_so_far"),
    view: () => [
      seatLine(),
      h("p", { class: "hint" }, say(isLinked() ? "kept_on_computer" : "kept_here")),
      h("div", { class: "choices" }, currentHistory().versions.map(versionButton)),
      stepList(storyOf(currentHistory())),
    ],
    footer: () => plainButton(say("new_game"), restart),
  });
}

/** @param {Step} step */
function versionButton({ label = "", version = {}, story = [] }) {
  const goBack = closing(() =>
    change(say("version_restored"), () => withChanges(blankGame(data), version), { story }),
  );
  const open = () =>
    openSheet({
      title: label,
      view: () => [h("p", { class: "hint" }, say("version_steps")), stepList(story)],
      footer: () => plainButton(say("version_restore"), goBack),
    });
  return plainButton([label, " ", h("small", {}, story.at(-1))], open, {
    "aria-haspopup": "dialog",
  });
}
