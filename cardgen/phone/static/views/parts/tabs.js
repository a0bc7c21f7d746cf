// Shows one view at a time: a side, the round or the rules. The address holds the place,
// so that Back and a reload both return to it.

import { all, element, h } from "../../../../browser/dom.js";
import { data } from "../../session/data.js";
import { setAddress } from "./back.js";
import { closeSheet } from "./dialog.js";
import { noteNewScene } from "./taps.js";

const viewOf = (section) => (section.id === "scenario" ? "rules" : section.id);
const sectionHolding = (target) => target?.closest("main > section");
const addressedElement = () => document.getElementById(location.hash.slice(1));

export function startViews() {
  placeRulesIndex();
  document.addEventListener("click", (event) => {
    const id = event.target.closest("a[href^='#']")?.getAttribute("href").slice(1);
    if (!id) return;
    event.preventDefault();
    goTo(id);
  });
  window.addEventListener("hashchange", showAddressed);
  showAddressed();
}

// The rules are several screens long, so their view starts with a link to each part.
function placeRulesIndex() {
  const banners = all("#scenario > .banner, #rules > .banner");
  const links = banners.map((banner, place) => {
    banner.id = `rules-part-${place}`;
    return h("a", { href: `#${banner.id}` }, banner.querySelector("h2").textContent);
  });
  document.getElementById("top").append(element("nav", { class: "jump" }, links));
}

export function goTo(id) {
  const target = document.getElementById(id);
  closeSheet();
  setAddress(`#${id}`);
  noteNewScene();
  showPlace(target);
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function showAddressed() {
  const target = addressedElement();
  showPlace(sectionHolding(target) ? target : document.getElementById("side-0"));
}

function showPlace(target) {
  const view = viewOf(sectionHolding(target));
  for (const section of all("main > section")) section.hidden = viewOf(section) !== view;
  for (const tab of all("#tabs a")) {
    if (tab.dataset.view === view) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  // The tabs already name a game's two sides, so its title gives way to the crew.
  const isTitleShown = view === "rules" || data.sides.length === 1;
  document.getElementById("top").classList.toggle("unseen", !isTitleShown);
  document.querySelector("#top .jump").hidden = view !== "rules";
  if (target === document.querySelector("main > :not([hidden])")) window.scrollTo(0, 0);
  else target.scrollIntoView();
}
