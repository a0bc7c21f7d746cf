// Brings the cards to life. Until this has run, the page is plain cards with boxes to tick.

import { placeBar, startUndo } from "./bar.js";
import { startSheet } from "./dialog.js";
import { element } from "./dom.js";
import { startLastActs } from "./last-acts.js";
import { startRolling } from "./rolling.js";
import { startRound } from "./round.js";
import { startStore } from "./store.js";
import { startTracking } from "./tracking.js";
import { startViews } from "./views.js";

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
