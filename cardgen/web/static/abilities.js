// A model's abilities, chosen from a list that can be searched.

import { h } from "./dom.js";
import { button, group, iconButton } from "./fields.js";
import { stepper } from "./pool.js";
import { state, update } from "./state.js";

let search = null; // The list is open while this is text.

function chosenAbility(target, word, index) {
  const known = (name) =>
    state.view.offers.abilities.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const [, name, number = "1"] = known(word) ? [word, word] : /^(.*?)(?: (\d+))?$/.exec(word);
  const { rule, cost, takesNumber } = known(name) ?? {};
  const renumber = (next, isTyping) =>
    target.set(target.value.with(index, `${name} ${next}`), isTyping);
  const others = target.value.toSpliced(index, 1);
  return h(
    "div",
    { class: "row whole ability" },
    h(
      "span",
      { class: "field" },
      h("b", {}, name),
      " ",
      h("small", {}, Number(number) === 1 && rule),
    ),
    takesNumber && stepper(`${name} number`, Number(number), renumber),
    h("span", { class: "price" }, cost !== undefined && `${cost * number} pts`),
    iconButton("×", `Remove ${name}`, () => target.set(others.length ? others : null)),
  );
}

function finder(target) {
  const words = search.toLowerCase().split(" ");
  const found = state.view.offers.abilities.filter(({ name, rule }) =>
    words.every((word) => `${name} ${rule}`.toLowerCase().includes(word)),
  );
  const take = ({ name, takesNumber }) => {
    search = null;
    target.set([...(target.value ?? []), takesNumber ? `${name} 1` : name]);
  };
  const oninput = (event) => {
    search = event.target.value;
    update();
  };
  const onkeydown = (event) => {
    if (event.key === "Enter" && found.length) take(found[0]);
  };
  const offer = (each) =>
    button(
      [
        h("b", {}, each.name),
        h("span", { class: "price" }, `${each.cost} pts`),
        h("small", {}, each.rule),
      ],
      () => take(each),
    );
  return h(
    "div",
    { class: "whole finder" },
    h("input", {
      id: "finder",
      type: "search",
      "aria-label": "Search abilities",
      placeholder: "Search by name or rule",
      oninput,
      onkeydown,
    }),
    h(
      "div",
      { class: "found" },
      found.length ? found.map(offer) : h("p", {}, "None of the abilities has those words."),
    ),
  );
}

// `fixed` lists the abilities that a collection's model already has.
export function abilitiesField(target, fixed = []) {
  const toggle = () => {
    search = search === null ? "" : null;
    update();
    document.getElementById("finder")?.focus();
  };
  return group(
    fixed.length ? `Upgrades, on top of ${fixed.join(", ")}` : "",
    target,
    h(
      "div",
      { class: "whole" },
      (target.value ?? []).map((word, index) => chosenAbility(target, word, index)),
    ),
    button(search === null ? "Add ability" : "Close the list", toggle, { class: "add" }),
    search !== null && finder(target),
  );
}
