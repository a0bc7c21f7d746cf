// Choosing how to print, and downloading the kit.

import { h } from "./dom.js";
import { button, selectField, textField, tick } from "./fields.js";
import { askForFile } from "./server.js";
import { refresh, reporting, settled, state, update } from "./store.js";

const PART_NAMES = {
  roster: "Roster",
  stats: "Stat cards",
  trackers: "Condition trackers",
  damage: "Damage scale",
  initiative: "Initiative deck",
  reference: "Quick reference",
  tokens: "Tokens",
};
const leftOut = new Set();
// These do not change the preview, and make no sense until they are fully typed.
const lengths = {};
let allowIllegal = false;

export const download = reporting(async () => {
  await settled();
  update({ notice: "" });
  const { file, text, view } = state;
  const errors = view.problems.filter(({ severity }) => severity === "error");
  if (
    !allowIllegal &&
    errors.length &&
    errors.every(({ code }) => /^(over-|team-size)/.test(code))
  ) {
    throw new Error(
      "This crew breaks the rules. Mend it, or allow it as house-ruled on the Print tab.",
    );
  }
  const parts = state.folder.choices.parts.filter((name) => !leftOut.has(name));
  if (!parts.length) throw new Error("Choose at least one part on the Print tab.");
  const kit = await askForFile("kit", {
    file,
    text,
    parts,
    allowIllegal,
    print: { ...state.print, ...lengths },
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(kit);
  link.download = file
    .split("/")
    .at(-1)
    .replace(/\.\w+$/, ".pdf");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
});

export function downloadView() {
  const { choices, files } = state.folder;
  const choice = (label, name, options = choices[name]) => {
    const set = (value) => refresh({ print: { ...state.print, [name]: value ?? "" } });
    return selectField(label, { value: state.print[name], set }, [
      ["", "as the crew says"],
      ...options,
    ]);
  };
  const length = (label, name, placeholder) =>
    textField(
      label,
      { value: lengths[name], set: (value) => Object.assign(lengths, { [name]: value ?? "" }) },
      { placeholder },
    );
  const parts = choices.parts.map((name) =>
    tick(PART_NAMES[name] ?? name, !leftOut.has(name), (isOn) =>
      leftOut[isOn ? "delete" : "add"](name),
    ),
  );
  return h(
    "div",
    { class: "sheet wide" },
    h("h3", {}, "Parts"),
    h("div", { class: "row" }, parts),
    h("h3", {}, "Paper"),
    h(
      "div",
      { class: "row" },
      choice("Paper", "paper"),
      choice("Layout", "layout"),
      choice("Card size", "card_size"),
      choice("Flip", "flip"),
    ),
    h(
      "p",
      { class: "hint" },
      "sheet: fronts only. duplex: backs on the other side. fold: backs beside the fronts. single: a page for each face, for a print shop.",
    ),
    h(
      "div",
      { class: "row" },
      length("Bleed", "bleed", "none; try 3mm"),
      length("Back offset", "back_offset", "0,0"),
    ),
    h("h3", {}, "Look"),
    h(
      "div",
      { class: "row" },
      choice("Theme", "theme", [...choices.theme, ...files.theme]),
      choice("Low ink", "low_ink", ["yes", "no"]),
    ),
    tick("Print it even if it breaks the rules, marked as house-ruled", allowIllegal, (isOn) => {
      allowIllegal = isOn;
    }),
    h("p", {}, button("Download the PDF", download, { class: "primary" })),
    h(
      "p",
      { class: "hint" },
      "Print at 100%, not “fit to page”. The ruler on each sheet shows whether the printer obeyed.",
    ),
  );
}
