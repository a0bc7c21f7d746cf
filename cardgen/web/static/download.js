// Choosing how to print, and downloading the kit.

import { h } from "../../browser/dom.js";
import { recall, remember } from "./choices.js";
import { button, selectField, textField, tick } from "./fields.js";
import { requireSettled } from "./files.js";
import { asSentence, inWords, placeOf } from "./problems.js";
import { asker, askForFileAndNotes } from "./server.js";
import { oneAtATime, state, update } from "./state.js";
import { refresh } from "./store.js";

const check = asker("check", update);
const MOST_NAMED = 3;
let isMaking = false;

// `look` holds the choices that the preview follows. `lengths` make no sense until fully typed.
function choose(changes) {
  remember("print", changes);
  return refresh();
}

// Until the user ticks or unticks a part, the kit is the crew's usual one.
const chosenParts = () => recall("print").parts ?? state.view.inForce.parts ?? [];

// Ticks that come back to the usual parts are the whole kit again.
function chooseParts(parts) {
  const usual = state.view.inForce.parts ?? [];
  const isUsual = parts.length === usual.length && usual.every((each) => parts.includes(each));
  return choose({ parts: isUsual ? undefined : parts });
}

const mistakes = () =>
  state.view.problems.filter(({ severity, isBreach }) => severity === "error" && !isBreach);
export const hasMistakes = () => mistakes().length > 0;

function whyNotPrinted() {
  const named = mistakes()
    .slice(0, MOST_NAMED)
    .map((each) => placeOf(each) + asSentence(each.message));
  const more = mistakes().length - named.length;
  const rest = more ? [`The Print tab lists ${more} more.`] : [];
  return ["Nothing was downloaded.", ...named, ...rest].join(" ");
}

export function order() {
  const { look, lengths, allowIllegal = false } = recall("print");
  const parts = recall("print").parts ?? [];
  return {
    file: state.file,
    text: state.text,
    parts,
    allowIllegal,
    print: { ...look, ...lengths },
  };
}

export const pdfName = (file, ending = "") =>
  file.replace(/^.*\//, "").replace(/\.\w+$/, `${ending}.pdf`);

function saveAs(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// An empty answer is not saved. What cardgen says of the download is shown as a notice.
export async function downloadFrom(route, question, name) {
  const [file, notes] = await askForFileAndNotes(route, question);
  if (file.size) saveAs(file, name);
  update({ downloads: state.downloads + 1, notice: notes.map(asSentence).join(" ") });
}

// Away from the ticks, nothing shows that a part is unticked, so the kit then has them all.
function wholeKit() {
  const usual = state.view.inForce.parts ?? [];
  const added = chosenParts().filter((each) => !usual.includes(each));
  return added.length ? [...usual, ...added] : [];
}

const download = oneAtATime(async (isWhole) => {
  await requireSettled("Nothing was downloaded.");
  if (hasMistakes()) throw new Error(whyNotPrinted());
  const errors = state.view.problems.filter(({ severity }) => severity === "error");
  if (!recall("print").allowIllegal && errors.length) {
    const breaches = errors.map(({ who, message }) => (who ? `${who}: ${message}` : message));
    const advice = "Mend it, or allow it as house-ruled on the Print tab.";
    throw new Error(`This crew breaks the rules (${breaches.join("; ")}). ${advice}`);
  }
  if (!isWhole && !chosenParts().length)
    throw new Error("Choose at least one part on the Print tab.");
  isMaking = true;
  update({ notice: "" });
  try {
    const parts = isWhole ? { parts: wholeKit() } : {};
    await downloadFrom("kit", { ...order(), ...parts }, pdfName(state.file));
  } finally {
    isMaking = false;
    update();
  }
});

export function kitButton() {
  const isNarrowed = state.view.inForce.parts?.some((each) => !chosenParts().includes(each));
  return downloadButton(isNarrowed ? "Download whole kit" : "Download kit", true);
}

function downloadButton(label, isWhole = false) {
  const content = isMaking ? ["Making the PDF… ", h("progress")] : label;
  return button(content, () => download(isWhole), {
    class: "primary",
    "aria-disabled": isMaking && "true",
  });
}

// All that `cardgen build` would say of this very download.
function verdict() {
  if (state.queue.length) return h("div");
  if (!hasMistakes() && !chosenParts().length)
    return h("p", { class: "problem error" }, "Choose at least one part.");
  const { result, error } = check(order(), state.folder.stamp, state.trouble);
  if (!result)
    return h(
      "p",
      { class: error ? "problem error" : "hint" },
      error?.message ?? "Checking the whole kit…",
    );
  if (!result.problems.length) return h("p", { class: "ready" }, "Legal, and ready to print.");
  return h(
    "div",
    {},
    result.problems.map((each) =>
      h("p", { class: `problem ${each.severity}` }, h("b", {}, placeOf(each)), inWords(each)),
    ),
  );
}

export function downloadView(reprinting) {
  // A crew that cannot be read has no usual parts or paper to show.
  if (!state.view.inForce.parts)
    return h("div", { class: "sheet wide" }, h("h3", {}, "Mend this before printing"), verdict());
  const { parts, formats, builtIn, files } = state.folder;
  const { look = {}, lengths = {}, allowIllegal = false } = recall("print");
  const { keys } = formats.crew.keys.print;
  const inForce = (name) =>
    ({ true: "yes", false: "no" })[state.view.inForce[name]] ?? state.view.inForce[name];
  const choice = (name, label = keys[name].label, options = keys[name].choices) => {
    const set = (value) => choose({ look: { ...look, [name]: value ?? "" } });
    const usual = ["", `as the crew says: ${inForce(name) ?? "?"}`];
    return selectField(label, { value: look[name], set }, [usual, ...options]);
  };
  const length = (name) => {
    const set = (value) => choose({ lengths: { ...lengths, [name]: value ?? "" } });
    const placeholder = `as the crew says: ${inForce(name) ?? "?"}`;
    return textField(keys[name].label, { value: lengths[name], set }, { placeholder });
  };
  const having = (control) => Object.keys(keys).filter((name) => keys[name].control === control);
  const ticks = Object.entries(parts).map(([name, title]) =>
    tick(title, chosenParts().includes(name), (isOn) =>
      chooseParts(isOn ? [...chosenParts(), name] : chosenParts().filter((each) => each !== name)),
    ),
  );
  return h(
    "div",
    { class: "sheet wide" },
    h("h3", {}, "Parts"),
    h("div", { class: "row" }, ticks),
    h("h3", {}, "Paper"),
    h(
      "div",
      { class: "row" },
      having("choice").map((name) => choice(name)),
    ),
    h(
      "p",
      { class: "hint" },
      "sheet: fronts only. duplex: backs on the other side. fold: backs beside the fronts. single: a page for each face, for a print shop.",
    ),
    h("div", { class: "row" }, having("short").map(length)),
    h("h3", {}, "Look"),
    h(
      "div",
      { class: "row" },
      choice("theme", "Theme", [...builtIn.theme, ...files.theme]),
      choice("low_ink", "Low ink", ["yes", "no"]),
    ),
    tick("Print it even if it breaks the rules, marked as house-ruled", allowIllegal, (isOn) =>
      choose({ allowIllegal: isOn }),
    ),
    h("p", {}, downloadButton("Download the PDF")),
    verdict(),
    h(
      "p",
      { class: "hint" },
      "Print at 100%, not “fit to page”. The ruler on each sheet shows whether the printer obeyed.",
    ),
    reprinting,
  );
}
