// Brings the cards to life. Until this has run, the page is plain cards with boxes to tick.

import { all, element } from "../../browser/dom.js";
import { isShared } from "./session/seat.js";
import { startStore } from "./session/store.js";
import { startTracking } from "./views/cards/tracking.js";
import { placeBar, startUndo } from "./views/frame/bar.js";
import { startLastActs } from "./views/frame/last-acts.js";
import { startSharing } from "./views/frame/sharing.js";
import { startSheet } from "./views/parts/dialog.js";
import { byId } from "./views/parts/places.js";
import { startViews } from "./views/parts/tabs.js";
import { ignoreStrayTaps } from "./views/parts/taps.js";
import { startAnswering } from "./views/rolls/answering.js";
import { startRolling } from "./views/rolls/rolling.js";
import { startRound } from "./views/round/round.js";
import { startScoreTables } from "./views/score/score.js";

const roundSection = element("section", { id: "round", class: "sheet" });
all("main")[0].append(roundSection);
placeBar();
startStore();
ignoreStrayTaps();
startSheet();
startUndo();
startTracking();
startRolling();
startRound(roundSection);
startScoreTables();
byId("needs-scripts").remove();
document.documentElement.classList.add("playing");
startViews();
startLastActs();
if (isShared) {
  startSharing();
  startAnswering();
}
