// Starting a campaign from crews in the folder.

import { h } from "../../browser/dom.js";
import { freeCrews, nameOf } from "./campaign.js";
import { button, tick } from "./fields.js";
import { addressOfCampaign, goTo } from "./files.js";
import { ask } from "./server.js";
import { oneAtATime, update } from "./state.js";

/** @type {Set<string>} */
const leftOut = new Set();

const start = oneAtATime(async (/** @type {string[]} */ crews) => {
  const { value: name } = /** @type {HTMLInputElement} */ (
    document.getElementById("campaign-name")
  );
  await goTo(addressOfCampaign((await ask("start-campaign", { name, crews })).file));
});

export function newCampaignView() {
  const crews = freeCrews();
  const chosen = crews.map((each) => each.file).filter((file) => !leftOut.has(file));
  const ticks = crews.map(({ file }) =>
    tick(nameOf(file), !leftOut.has(file), (/** @type {boolean} */ isOn) => {
      leftOut[isOn ? "delete" : "add"](file);
      update();
    }),
  );
  return (
    crews.length > 1 &&
    h(
      "details",
      { class: "new-campaign" },
      h("summary", {}, "Start a campaign"),
      h(
        "p",
        { class: "hint" },
        "It remembers your games, and the scars and advances that they leave.",
      ),
      h(
        "label",
        { class: "field title" },
        h("span", { class: "caption" }, "The campaign’s name"),
        h("input", { id: "campaign-name", placeholder: "The Long Winter" }),
      ),
      h("div", { class: "row" }, ticks),
      h("p", { class: "hint" }, "This adds a line for the campaign to each ticked crew’s file."),
      button("Start the campaign", () => start(chosen), { class: "primary" }),
    )
  );
}
