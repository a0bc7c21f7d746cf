// Whom this phone plays for.

import { data, edition } from "./data.js";
import { savedGame } from "./store.js";

export const isGame = data.sides.length > 1;
export const isShared = Boolean(edition);

/** A phone that is alone plays both sides until it is told not to. A shared one has to be asked. */
export const seat = () => savedGame().seat ?? (isShared ? null : { side: null, isAlone: false });

/** @param {number} side */
export function plays(side) {
  const taken = seat();
  return taken !== null && (taken.side ?? side) === side;
}

/** Under "only my side", that side. */
export const onlySide = () => (seat()?.isAlone ? (seat()?.side ?? null) : null);

/**
 * Whether the side's cards are marked here, and not just on its own player's phone.
 * @param {number} side
 */
export const isMarkedHere = (side) => (onlySide() ?? side) === side;

export const hasEnemyHere = () => isGame && onlySide() === null;
export const isLinked = () => isShared && onlySide() === null;
