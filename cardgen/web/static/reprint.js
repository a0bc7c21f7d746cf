// What has changed since an edition was printed, and a download of only that.

import { h } from "../../browser/dom.js";
import { recall } from "./choices.js";
import { downloadFrom, hasMistakes, order, pdfName } from "./download.js";
import { button, selectField, textField } from "./fields.js";
import { requireSettled } from "./files.js";
import { asSentence } from "./problems.js";
import { asker, editionIn } from "./server.js";
import { oneAtATime, reporting, state, update } from "./state.js";

const askChanges = asker("changes", update);

// The edition to compare with: `since` from the list, a `typed` code, or a PDF's `record`.
// It holds until the next download, which is then what the player has.
let choice = {};
const occasion = () => JSON.stringify([state.file ?? state.shelf, state.downloads]);
const chosen = () => (choice.occasion === occasion() ? choice : {});

function choose(edition) {
  choice = { ...edition, occasion: occasion() };
  update();
}

function question() {
  const { since = "", typed, record = "" } = chosen();
  return { ...(state.file ? order() : { shelf: state.shelf }), since: typed ?? since, record };
}

const download = oneAtATime(async () => {
  await requireSettled("Nothing was downloaded.");
  await downloadFrom("reprint", question(), pdfName(state.file ?? state.shelf, "-reprint"));
});

const takePdf = reporting(async (pdf) => {
  if (!pdf) return;
  choose({});
  const { record } = await editionIn(pdf);
  state.notice = "";
  choose({ record, pdf: pdf.name });
});

function pdfChooser() {
  const onchange = async ({ target }) => {
    await takePdf(target.files[0]);
    target.value = "";
  };
  const ondrop = (event) => takePdf(event.dataTransfer.files[0]);
  return h(
    "label",
    { class: "drop", ondrop },
    h("input", { type: "file", accept: ".pdf", "aria-label": "An old PDF", onchange }),
    chosen().pdf ?? "Or drop the PDF that you printed",
  );
}

let known = {};
function editionChoosers() {
  const { since, typed, pdf } = chosen();
  const editions = known.occasion === occasion() ? known.editions : [];
  const other = (typed || pdf) && (typed ? "the code typed" : "the PDF");
  const options = [["", "what I last downloaded"], ...editions];
  return h(
    "div",
    { class: "row" },
    editions.length > 0 &&
      selectField(
        "Compare with",
        { value: other || since, set: (code) => choose({ since: code ?? "" }) },
        options,
      ),
    textField(
      "The code on your roster",
      { value: typed, set: (code) => choose({ typed: code }) },
      { size: "choice" },
    ),
    pdfChooser(),
  );
}

function changes({ since, now, summary, notes, hasPages, aboutAnotherCrew }) {
  if (!summary)
    return h(
      "p",
      { class: "hint" },
      notes.map((note) => `${asSentence(note)} `),
      "Once you have downloaded a kit, you can reprint what changes.",
    );
  if (aboutAnotherCrew && !chosen().isMeant)
    return h(
      "div",
      {},
      h("p", { class: "problem warning" }, asSentence(aboutAnotherCrew)),
      button("Compare with it anyway", () => choose({ ...chosen(), isMeant: true })),
    );
  const section = ([heading, lines]) =>
    h(
      "div",
      {},
      h("b", {}, heading),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    );
  const verdict = summary.length
    ? `Edition ${since} is now edition ${now}.`
    : `Nothing has changed since edition ${since}.`;
  return h(
    "div",
    {},
    h("p", {}, since === now && summary.length ? `This is still edition ${now}.` : verdict),
    notes.map((note) => h("p", { class: "problem note" }, asSentence(note))),
    h("div", {}, summary.map(section)),
    summary.length > 0 &&
      button(hasPages ? "Download only the changes" : "I have thrown them away", () => download()),
  );
}

export function reprintView() {
  const { file, queue, folder, downloads, trouble } = state;
  if (file && (queue.length || hasMistakes() || recall("print").parts?.length === 0))
    return h("section");
  const { result, error } = askChanges(question(), folder.stamp, downloads, trouble);
  if (result) known = { occasion: occasion(), editions: result.editions };
  const waiting = h(
    "p",
    { class: error ? "problem error" : "hint" },
    error?.message ?? "Comparing…",
  );
  return h(
    "section",
    { class: "reprint" },
    h("h3", {}, "Reprint"),
    editionChoosers(),
    result ? changes(result) : waiting,
  );
}
