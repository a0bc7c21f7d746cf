// The first page: open a crew, or start one.

import { h } from "./dom.js";
import { button } from "./fields.js";
import { addressOf, create } from "./files.js";
import { draftOf, state } from "./store.js";

const titleOf = (name) =>
  name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

export function welcomeView() {
  const { files, examples, name } = state.folder;
  const start = (from) => () => create(from, document.getElementById("new-name").value);
  const crews = files.crew.map((file) =>
    h("a", { class: "tile", href: addressOf(file) }, file, draftOf(file) && " • unsaved"),
  );
  return h(
    "main",
    { class: "welcome" },
    h("h1", {}, "Muster a crew"),
    h(
      "div",
      { class: "sheet" },
      crews.length > 0 &&
        h("section", {}, h("h3", {}, `Crews in ${name}`), h("div", { class: "tiles" }, crews)),
      h("h3", {}, "Start a new one"),
      h(
        "label",
        { class: "field title" },
        h("span", { class: "caption" }, "Its name"),
        h("input", {
          id: "new-name",
          placeholder: "The Midnight Porters",
          onkeydown: (event) => {
            if (event.key === "Enter") start("starter")();
          },
        }),
      ),
      h(
        "div",
        { class: "tiles" },
        button("Start with a captain and a team", start("starter"), { class: "tile primary" }),
        button("Start blank", start("blank"), { class: "tile" }),
      ),
      h("h3", {}, "Or from an example"),
      h(
        "div",
        { class: "tiles" },
        examples.map((example) => button(titleOf(example), start(example), { class: "tile" })),
      ),
    ),
  );
}
