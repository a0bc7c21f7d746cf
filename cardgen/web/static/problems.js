// Problems, beside their fields and in a list.

import { h } from "../../browser/dom.js";
import { state } from "./state.js";

const MOST_PROBLEMS = 12;

let unclaimed = [];
export function offerProblems(problems) {
  unclaimed = [...problems];
}

export const asSentence = (text) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;

export function inWords({ message, hint }) {
  return [`${asSentence(message)} `, h("span", {}, hint)];
}

// The model, the file if it is another, and the line. It is for lists that are far from the field.
export function placeOf({ who, file, cell, line }) {
  const steps = [who, file !== state.file && file, cell ?? (line > 0 && `line ${line}`)];
  return steps.some(Boolean) ? `${steps.filter(Boolean).join(", ")}: ` : "";
}

// Inner fields are described first, so each problem lands beside the nearest field that shows it.
export function problemsAt(path) {
  const isHere = ({ paths }) => paths.some((each) => path.every((step, n) => step === each[n]));
  const here = unclaimed.filter(isHere);
  unclaimed = unclaimed.filter((problem) => !isHere(problem));
  return h(
    "div",
    { class: "problems" },
    here.map(({ severity, inForm }) => h("p", { class: `problem ${severity}` }, inWords(inForm))),
  );
}

export function problemsInSheet(problems) {
  // One that is about the whole sheet sums it up, so it is always shown.
  const shown = problems.filter((each, index) => index < MOST_PROBLEMS || !each.where);
  const more = problems.length - shown.length;
  const line = (each) =>
    h(
      "p",
      { class: `problem ${each.severity}` },
      each.where && h("b", {}, `${each.where}: `),
      inWords(each),
    );
  return h("div", {}, shown.map(line), more > 0 && h("p", {}, `And ${more} more.`));
}
