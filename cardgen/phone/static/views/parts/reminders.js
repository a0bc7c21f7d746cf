// Something that the player has yet to settle: a button above the bar, and a sheet.

/**
 * @import {News} from "../../session/store.js"
 * @import {Sheet} from "./dialog.js"
 */
import { element, render } from "../../../../browser/dom.js";
import { subscribe } from "../../session/store.js";
import { plainButton } from "./controls.js";
import { openSheet, whenNoSheet } from "./dialog.js";
import { byId } from "./places.js";

/**
 * @param {object} reminder
 * @param {() => string} reminder.due A name for what is due, or nothing.
 * @param {() => string} reminder.words
 * @param {() => Sheet} reminder.sheet
 * @param {(news: News) => boolean} [reminder.opensItself]
 */
export function remindOf({ due, words, sheet, opensItself = () => true }) {
  const place = element("div", { class: "reminder" });
  byId("reminders").append(place);
  let asked = "";
  subscribe((_, news) => {
    const name = due();
    const holds = () => due() === name;
    const open = (isSurprise = false) => holds() && openSheet({ ...sheet(), holds }, isSurprise);
    render(place, name && plainButton(words(), () => open()));
    if (name === asked) return;
    asked = name;
    if (name && opensItself(news)) whenNoSheet(() => open(!news.isOurs));
  });
}
