// Back closes a sheet or a rule, since each opens on an entry of its own in the browser's history.
// Some apps' viewers have no history, and the page works without it.

import { unlessItFails } from "../../session/storage.js";

const isOnOwnEntry = () => history.state === "sheet";
let ownAddress = isOnOwnEntry() ? location.href : null;

/** @param {() => boolean} close Closes whatever is open, and says whether anything was. */
export function closeOnBack(close) {
  history.scrollRestoration = "manual";
  window.addEventListener("popstate", () => {
    const hasLeftOwnEntry = location.href === ownAddress;
    ownAddress = isOnOwnEntry() ? location.href : null;
    // A sheet that was closed by a tap left its entry behind, and that is not worth a press.
    if (!close() && hasLeftOwnEntry) history.back();
  });
}

export function makeRoomForBack() {
  if (!isOnOwnEntry()) unlessItFails(() => history.pushState("sheet", ""));
  ownAddress = location.href;
}

/** @param {string} hash */
export function setAddress(hash) {
  if (location.hash === hash) return;
  unlessItFails(() => history[isOnOwnEntry() ? "replaceState" : "pushState"](null, "", hash));
  ownAddress = null;
}
