// The controls that forms are made of. Each takes a slot: see slots.js.

import { h } from "../../browser/dom.js";
import { problemsAt } from "./problems.js";
import { upload } from "./server.js";
import { isObject } from "./slots.js";
import { reporting, state, update } from "./state.js";
import { waitingFor } from "./store.js";

export function field(label, { path, spec }, control, size = "") {
  const caption = h("span", { class: "caption" }, label);
  return h(
    "div",
    { class: `field ${size}` },
    h("label", { title: spec?.help }, caption, control),
    path && problemsAt(path),
  );
}

export function group(label, { path }, ...controls) {
  const row = h("div", { class: "row" }, controls);
  return h("fieldset", {}, h("legend", { class: "caption" }, label), row, problemsAt(path));
}

export function textField(
  label,
  target,
  { size = "", placeholder = "", tag = "input", isRequired = false } = {},
) {
  const oninput = (event) => {
    const text = event.target.value.trim();
    if (text || !isRequired) target.set(text || null, true);
  };
  const value = isObject(target.value) ? "" : target.value;
  const rows = tag === "textarea" && 2;
  const inputmode = size === "number" && !placeholder.startsWith("±") && "decimal";
  return field(label, target, h(tag, { value, placeholder, rows, inputmode, oninput }), size);
}

export function numberField(label, target, placeholder = "", isRequired = target.spec?.isRequired) {
  return textField(label, target, { size: "number", placeholder, isRequired });
}

export function selectField(label, target, choices) {
  const options = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  const value = target.value ?? options[0][0];
  if (!options.some(([each]) => each === value)) options.push([value, String(value)]);
  const onchange = (event) => target.set(event.target.value || null);
  const items = options.map(([each, text]) => h("option", { value: each }, text));
  return field(
    label,
    target,
    h("select", { value, onchange, "aria-label": label }, items),
    "choice",
  );
}

// For fields that hold a view's own choices, which are kept in `chosen` and not in the crew.
export const choicesIn = (chosen) => (key) => ({
  value: chosen[key],
  set: (next) => {
    chosen[key] = next ?? "";
    update();
  },
});

export function tick(label, checked, onchange) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => onchange(event.target.checked),
  });
  return h("label", { class: "tick" }, box, label);
}

export function flagField(label, target, usual = false) {
  const box = tick(label, target.value ?? usual, (isOn) =>
    target.set(isOn === usual ? null : isOn),
  );
  return h("div", { class: "field flag" }, box, problemsAt(target.path));
}

// Words chosen from a list. One that is chosen may have a number after it, as in "Burning 2".
export function ticksField(label, target, offered, levels) {
  const chosen = (target.value ?? []).filter((word) => word.toLowerCase() !== "none");
  const isSame = (name) => (other) =>
    [other, other.replace(/ \d+$/, "")].some((each) => each.toLowerCase() === name.toLowerCase());
  const unknown = chosen.filter((word) => !offered.some((name) => isSame(name)(word)));
  const levelBox = (name) => {
    const index = chosen.findIndex(isSame(name));
    const numbers = Array.from({ length: levels[name] }, (_, n) => h("option", {}, n + 1));
    const onchange = ({ target: { value } }) =>
      target.set(chosen.with(index, value === "1" ? name : `${name} ${value}`));
    const value = /\d+$/.exec(chosen[index])?.[0] ?? "1";
    return h(
      "select",
      { class: "level", "aria-label": `Levels of ${name}`, value, onchange },
      numbers,
    );
  };
  const ticks = [...offered, ...unknown].map((name) =>
    h(
      "span",
      {},
      tick(name, chosen.some(isSame(name)), (isOn) => {
        const next = isOn ? [...chosen, name] : chosen.filter((other) => !isSame(name)(other));
        target.set(next.length ? next : null);
      }),
      levels[name] > 1 && chosen.some(isSame(name)) && levelBox(name),
    ),
  );
  return group(label, target, ticks);
}

export function wordsField(label, target) {
  const set = (text, isTyping) => {
    const words = (text ?? "")
      .split(",")
      .map((word) => word.trim())
      .filter(Boolean);
    return target.set(words.length ? words : null, isTyping);
  };
  const asText = { path: target.path, value: target.value?.join?.(", "), set };
  return textField(label, asText, { placeholder: "With commas between" });
}

export function button(text, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, text);
}

export function iconButton(icon, label, onclick, disabled = false) {
  return button(icon, onclick, { class: "icon", "aria-label": label, title: label, disabled });
}

// `onTaken` is called as soon as a photo is dropped.
export function dropTarget(target, onTaken = () => {}) {
  const take = reporting(async (picture) => {
    if (!picture) return;
    const kept = upload(state.file, picture);
    await waitingFor(kept.then(({ path }) => void target.set({ file: path })));
  });
  // Words that are dragged between boxes are left to the browser.
  const isPhoto = ({ dataTransfer }) =>
    ["Files", "text/uri-list"].some((type) => dataTransfer.types.includes(type));
  const ondragover = (event) => {
    if (isPhoto(event)) event.preventDefault();
  };
  const ondrop = (event) => {
    if (!isPhoto(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (!files.length)
      return update({
        notice: "That is a link. Save the photo on this computer, and drop the file.",
      });
    onTaken();
    take(files.find(({ type }) => type.startsWith("image/")) ?? files[0]);
  };
  return { take, handlers: { ondragover, ondrop } };
}

export function pictureField(label, target) {
  const { file, focus } = isObject(target.value) ? target.value : {};
  const { take, handlers } = dropTarget(target);
  const onchange = (event) =>
    take(event.target.files[0]).then(() => {
      event.target.value = "";
    });
  const chooser = h("input", {
    type: "file",
    accept: "image/*,.heic",
    "aria-label": `${label} file`,
    onchange,
  });
  const focusSlot = { ...target.at("focus"), value: focus && String(focus) };
  return group(
    label,
    target,
    h("label", { class: "drop", ...handlers }, chooser, file ?? "Drop a photo here, or choose one"),
    file &&
      selectField("Keep in view", focusSlot, [
        ["", "usual"],
        "centre",
        "top",
        "bottom",
        "left",
        "right",
      ]),
    file && iconButton("×", `Remove the ${label.toLowerCase()}`, () => target.set(null)),
  );
}
