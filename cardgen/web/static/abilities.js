// A model's abilities, chosen from a list that can be searched.

import { h } from "../../browser/dom.js";
import { button, group, iconButton } from "./fields.js";
import { stepper } from "./pool.js";
import { state, update } from "./state.js";

let open = null; // the list that is open: where it is, and what has been typed in it

const placeOf = (target) => JSON.stringify([state.file, target.path]);

// Case, accents, hyphens and American spellings make no difference to a search.
const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}-]/gu, "")
    .replace(/ou(?=r|$)/g, "o")
    .replaceAll("ense", "ence")
    .replaceAll("gray", "grey");

const known = (name) =>
  state.view.offers.abilities.find((each) => plain(each.name) === plain(name));

function readAbility(word) {
  const [, name, number = "1"] = known(word) ? [word, word] : /^(.*?)(?: (\d+))?$/s.exec(word);
  return { name, number, ability: known(name) };
}

function chosenAbility(target, word, index) {
  const { name, number, ability } = readAbility(word);
  const { cost, takesNumber } = ability ?? {};
  const rule = state.view.hints[target.path[1]]?.rules[word];
  const renumber = (next, isTyping) =>
    target.set(target.value.with(index, `${name} ${next}`), isTyping);
  const others = target.value.toSpliced(index, 1);
  return h(
    "div",
    { class: "row whole ability" },
    h("span", { class: "field" }, h("b", {}, name), " ", h("small", {}, rule)),
    takesNumber && stepper(`${name} number`, Number(number), renumber),
    h("span", { class: "price" }, cost !== undefined && `${cost * number} pts`),
    iconButton("×", `Remove ${name}`, () => target.set(others.length ? others : null)),
  );
}

function close() {
  open = null;
  update();
  document.getElementById("add-ability").focus();
}

// A collection's Armour 1 can still be raised by an upgrade, so that one stays on offer.
function finder(target, fixed) {
  const among = (list, each) => list.find((word) => readAbility(word).ability === each);
  const words = open.search.split(" ").map(plain);
  const has = (text) => words.every((word) => plain(text).includes(word));
  const found = state.view.offers.abilities
    .filter((each) => !among(target.value ?? [], each) && (each.takesNumber || !among(fixed, each)))
    .filter(({ name, rule }) => has(`${name} ${rule}`))
    .sort((first, second) => has(second.name) - has(first.name));
  const take = ({ name, takesNumber }) => {
    target.set([...(target.value ?? []), takesNumber ? `${name} 1` : name]);
    close();
  };
  const oninput = (event) => {
    open.search = event.target.value;
    update();
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !found.length) return;
    event.preventDefault(); // The key would also press the button that takes the focus.
    take(found[0]);
  };
  const offer = (each) =>
    button(
      [
        h("b", {}, each.name, among(fixed, each) && `, on top of its ${among(fixed, each)}`),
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
      found.length ? found.map(offer) : h("p", {}, "No ability that it lacks has those words."),
    ),
  );
}

// `fixed` lists the abilities that a collection's model already has.
export function abilitiesField(target, fixed = []) {
  if (open?.place !== placeOf(target)) open = null;
  const toggle = () => {
    if (open) return close();
    open = { place: placeOf(target), search: "" };
    update();
    document.getElementById("finder").focus();
    document.querySelector(".finder").scrollIntoView({ block: "nearest" });
  };
  const onkeydown = (event) => {
    if (event.key === "Escape" && open) close();
  };
  return group(
    fixed.length ? `Upgrades, on top of ${fixed.join(", ")}` : "",
    target,
    h(
      "div",
      { class: "whole" },
      (target.value ?? []).map((word, index) => chosenAbility(target, word, index)),
    ),
    h(
      "div",
      { class: "whole", onkeydown },
      button(open ? "Close the list" : "Add ability", toggle, { id: "add-ability", class: "add" }),
      open && finder(target, fixed),
    ),
  );
}
