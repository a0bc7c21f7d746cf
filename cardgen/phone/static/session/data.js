// The crews and the rules' tables, as Python wrote them into the page.

import { unpackedData } from "../game/unpacking.js";

export const data = unpackedData(JSON.parse(document.getElementById("game-data").textContent));
