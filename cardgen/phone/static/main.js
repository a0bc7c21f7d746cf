// Brings the cards to life. Until this has run, the page is plain cards with boxes to tick.

import { element } from "../../browser/dom.js";
import { startStore } from "./session/store.js";
import { startTracking } from "./views/cards/tracking.js";
import { placeBar, startUndo } from "./views/frame/bar.js";
import { startLastActs } from "./views/frame/last-acts.js";
import { startSheet } from "./views/parts/dialog.js";
import { startViews } from "./views/parts/tabs.js";
import { startRolling } from "./views/rolls/rolling.js";
import { startRound } from "./views/round/round.js";

const roundSection = element("section", { id: "round", class: "sheet" });
document.querySelector("main").append(roundSection);
placeBar();
startStore();
startSheet();
startUndo();
startTracking();
startLastActs();
startRolling();
startRound(roundSection);
document.getElementById("needs-scripts").remove();
document.documentElement.classList.add("playing");
startViews();
