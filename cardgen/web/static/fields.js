// The controls that forms are made of. Each takes a `slot`: a value, and how to change it.

import { h } from "./dom.js";
import { upload } from "./server.js";
import { edit, reporting, state } from "./store.js";

export const isObject = (value) => value !== null && typeof value === "object";

// `before` lists edits that must come first, such as copying a key down from the collection.
export function slot(path, value, before = () => []) {
  const change = (...edits) => [...before(), ...edits];
  return {
    path,
    value: value ?? null,
    change,
    set: (next, isTyping = false) =>
      edit(change({ action: "set", path, value: next }), isTyping ? JSON.stringify(path) : null),
    at: (key) =>
      slot([...path, key], isObject(value) ? value[String(key).replaceAll("_", "")] : null, before),
  };
}

// A slot for one part of a value that is written whole, such as `body` with its stagger point.
export function part(owner, key, value, rebuild) {
  const set = (next, isTyping) => owner.set(rebuild(next), isTyping);
  return { path: key ? [...owner.path, key] : owner.path, value: value ?? null, set };
}

let unclaimed = [];
export function offerProblems(problems) {
  unclaimed = [...problems];
}

// Inner fields are described first, so each problem lands beside the nearest field that shows it.
export function problemsAt(path) {
  const steps = path.map((step) => (typeof step === "string" ? step.replaceAll("_", "") : step));
  const isHere = (problem) =>
    problem.path && steps.every((step, depth) => step === problem.path[depth]);
  const here = unclaimed.filter(isHere);
  unclaimed = unclaimed.filter((problem) => !isHere(problem));
  return h(
    "div",
    { class: "problems" },
    here.map(({ severity, message, hint }) =>
      h("p", { class: `problem ${severity}` }, sentence(message), " ", h("span", {}, hint)),
    ),
  );
}

export function sentence(message) {
  return `${message[0].toUpperCase()}${message.slice(1)}.`;
}

export function field(label, { path }, control, size = "") {
  const caption = h("span", { class: "caption" }, label);
  return h(
    "div",
    { class: `field ${size}` },
    h("label", {}, caption, control),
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

// One with no placeholder to say what an empty box means cannot be left empty.
export function numberField(label, target, placeholder = "") {
  return textField(label, target, { size: "number", placeholder, isRequired: !placeholder });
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

export function conditionsField(label, target) {
  const chosen = target.value ?? [];
  const isSame = (a) => (b) => a.toLowerCase() === b.toLowerCase();
  const known = state.view.conditions;
  const names = [...known, ...chosen.filter((name) => !known.some(isSame(name)))];
  const ticks = names.map((name) =>
    tick(name, chosen.some(isSame(name)), (isOn) => {
      const next = isOn ? [...chosen, name] : chosen.filter((other) => !isSame(name)(other));
      target.set(next.length ? next : null);
    }),
  );
  return group(label, target, ticks);
}

export function button(text, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, text);
}

export function iconButton(icon, label, onclick, disabled = false) {
  return button(icon, onclick, { class: "icon", "aria-label": label, title: label, disabled });
}

export function dropTarget(target) {
  const take = reporting(async (picture) => {
    if (picture) await target.set((await upload(state.file, picture)).path);
  });
  const ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  return { take, handlers: { ondragover: (event) => event.preventDefault(), ondrop } };
}

export function pictureField(label, target) {
  const { file, focus } = isObject(target.value) ? target.value : { file: target.value };
  const { take, handlers } = dropTarget(target);
  const onchange = (event) =>
    take(event.target.files[0]).then(() => {
      event.target.value = "";
    });
  const chooser = h("input", {
    type: "file",
    accept: "image/jpeg,image/png,image/webp",
    "aria-label": `${label} file`,
    onchange,
  });
  const focusSlot = part(target, "focus", focus && String(focus), (next) =>
    next ? { file, focus: next } : file,
  );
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
