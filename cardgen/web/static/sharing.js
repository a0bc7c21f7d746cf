// Sharing a game with phones, and the code that they scan.

import { h } from "../../browser/dom.js";
import { button, choicesIn, textField } from "./fields.js";
import { ask } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

/** @typedef {{title: string, url: string, squares: string[]}} Shared */

const chosen = { address: "" };
const current = () => /** @type {Shared | null} */ (state.shared);

export function mayShare() {
  const title = current()?.title;
  return !title || confirm(`Phones are sharing ${title}. Stop that, and share this game?`);
}

/** @param {object} fight */
export async function share(fight) {
  update(await ask("share", { ...fight, ...chosen }));
}

const stop = oneAtATime(async () => update(await ask("stop-sharing", {})));

/** @param {Shared} shared */
function qrCode({ squares }) {
  const dark = squares.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = squares.length;
  return h(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The code to scan" },
    h("path", { d: dark.join("") }),
  );
}

/** It is on every page, so that nobody forgets that the computer is listening. */
export function sharedNotice() {
  const shared = current();
  if (!shared) return null;
  return h(
    "div",
    { class: "shared", key: shared.url },
    h(
      "details",
      { open: true },
      h("summary", {}, `Phones can join ${shared.title}`),
      h(
        "div",
        {},
        qrCode(shared),
        h(
          "p",
          {},
          "Each player scans this, on the same Wi-Fi as this computer, or types ",
          h("b", {}, shared.url),
          ". Leave cardgen running while you play.",
        ),
      ),
    ),
    button("Stop sharing", stop),
  );
}

export function connectionHelp() {
  return h(
    "details",
    {},
    h("summary", {}, "If the phones cannot connect…"),
    h(
      "p",
      { class: "hint" },
      "Let cardgen through this computer’s firewall. Guest Wi-Fi often keeps devices apart, so try a phone’s hotspot. If cardgen has the wrong address, or its port is taken, give another and share again.",
    ),
    textField("This computer’s address", choicesIn(chosen)("address"), {
      placeholder: "like 192.168.1.20, or 192.168.1.20:8652",
    }),
  );
}
