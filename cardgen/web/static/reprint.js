// What has changed since an edition was printed, and a download of only that.

import { h } from "./dom.js";
import { order, pdfName, saveAs } from "./download.js";
import { button, selectField } from "./fields.js";
import { requireSettled } from "./files.js";
import { asker, askForFile } from "./server.js";
import { oneAtATime, state, update } from "./state.js";

const askChanges = asker("changes", update);
const chosen = {}; // an edition for each file

const download = oneAtATime(async (since) => {
  await requireSettled("Nothing was downloaded.");
  saveAs(await askForFile("reprint", { ...order(), since }), pdfName(state.file, "-reprint"));
  update({ downloads: state.downloads + 1 });
});

function changes({ editions, since, now, summary }) {
  if (!editions.length)
    return h(
      "p",
      { class: "hint" },
      "Once you have downloaded a kit, you can reprint what changes.",
    );
  const set = (code) => {
    chosen[state.file] = code;
    update();
  };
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
  return h(
    "div",
    {},
    h(
      "div",
      { class: "row" },
      selectField("The edition on your roster", { value: since, set }, editions),
    ),
    h("p", {}, summary.length ? `It is now edition ${now}.` : "Nothing has changed since then."),
    h("div", {}, summary.map(section)),
    summary.length > 0 && button("Download only the changes", () => download(since)),
  );
}

export function reprintView() {
  const { file, text, queue, folder, downloads, trouble, view } = state;
  const hasMistakes = view.problems.some(
    ({ severity, isBreach }) => severity === "error" && !isBreach,
  );
  if (queue.length || hasMistakes) return h("section");
  const { result, error } = askChanges(
    { file, text, since: chosen[file] ?? "" },
    folder.stamp,
    downloads,
    trouble,
  );
  const waiting = h(
    "p",
    { class: error ? "problem error" : "hint" },
    error?.message ?? "Comparing…",
  );
  return h(
    "section",
    { class: "reprint" },
    h("h3", {}, "Reprint"),
    result ? changes(result) : waiting,
  );
}
