// Downloading the pack for the game that the Fairness tab shows.

import { h } from "./dom.js";
import { order, pdfName, saveAs } from "./download.js";
import { button } from "./fields.js";
import { requireSettled } from "./files.js";
import { asSentence } from "./problems.js";
import { askForFileAndNotes } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

const ROUTES = { pdf: "game", html: "game-page" };
let making = "";

const download = oneAtATime(async (fight, kind) => {
  await requireSettled("Nothing was downloaded.");
  const files = fight.side === "first" ? [fight.file, fight.rival] : [fight.rival, fight.file];
  const [first, second] = files.map((file) => pdfName(file).replace(/\.pdf$/, ""));
  making = kind;
  update({ notice: "" });
  try {
    const [file, notes] = await askForFileAndNotes(ROUTES[kind], { ...fight, ...order() });
    saveAs(file, `${first}-v-${second}-game.${kind}`);
    state.downloads += 1;
    update({ notice: notes.map(asSentence).join(" ") });
  } finally {
    making = "";
    update();
  }
});

export function gameView(fight) {
  const offer = (kind, label, busy) =>
    button(making === kind ? [busy, h("progress")] : label, () => download(fight, kind), {
      "aria-disabled": making !== "" && "true",
    });
  return h(
    "p",
    {},
    offer("pdf", "Print this game", "Making the PDF… "),
    " ",
    offer("html", "Save it for a phone", "Making the page… "),
    " ",
    h("span", { class: "hint" }, "All that both players need, on the Print tab's paper."),
  );
}
