// Problems, beside their fields and in a list.

import { h } from "./dom.js";

let unclaimed = [];
export function offerProblems(problems) {
  unclaimed = [...problems];
}

export function inWords({ message, hint }) {
  return [`${message[0].toUpperCase()}${message.slice(1)}. `, h("span", {}, hint)];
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
