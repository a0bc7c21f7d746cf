// Putting this phone's unsent steps after those that reached the computer first.

/** @import {Step} from "./changes.js" */
import { FRESH_TURN } from "../game/state.js";
import { isMajor } from "./changes.js";

const OF_THE_TURN = [...Object.keys(FRESH_TURN), "guardedIn", "freeAttackIn", "rolls"];
const OF_THE_ROUND = ["round", "dealt", "over"];

/**
 * A fighter has two parts, its turn and its card, since its marks follow from one another.
 * @param {string} name
 */
function partsIn(name) {
  const [field, number, mark] = name.split(".");
  if (field !== "fighters") return [name];
  if (mark === "beforeBoxes") return [];
  const [turn, card] = [`turn ${number}`, `card ${number}`];
  if (mark === "out" || mark === "waiting") return [turn, card];
  return [OF_THE_TURN.includes(mark) ? turn : card];
}

/**
 * What a step changes, which may hold an unsound one from another phone.
 * @param {Step[]} steps
 */
function partsOf(steps) {
  return [...new Set(steps.flatMap((step) => Object.keys(step.changes ?? {}).flatMap(partsIn)))];
}

/**
 * A new game leaves no place for any other step, and a new round none for a turn of the old one.
 * @param {string[]} parts @param {string[]} others
 */
function overtakes(parts, others) {
  if (parts.includes("seed")) return others.length > 0;
  const isOfTheRound = parts.some((part) => OF_THE_ROUND.includes(part));
  return isOfTheRound && others.some((part) => part === "active" || part.startsWith("turn "));
}

/** @param {Step[]} ours @param {Step[]} theirs */
function clash(ours, theirs) {
  const [mine, other] = [partsOf(ours), partsOf(theirs)];
  return (
    mine.some((part) => other.includes(part)) || overtakes(mine, other) || overtakes(other, mine)
  );
}

/**
 * `kept` can follow the news, and the player must be told of what is `lost`. It is null if the
 * phones have gone different ways. A phone that was in touch can only have lost a race.
 * @param {Step[]} news @param {Step[]} unsent @param {boolean} wasAway
 * @returns {{kept: Step[], lost: Step[]} | null}
 */
export function merged(news, unsent, wasAway) {
  const theirs = news.filter((step) => !unsent.some((each) => each.id === step.id));
  const ours = unsent.filter((step) => !news.some((each) => each.id === step.id));
  const theirPlay = theirs.filter((step) => !step.isMinor);
  // Undo takes back the last step, and that is now another.
  const undoesTheWrongStep = ours.some((step) => {
    const reversed = step.undoes ?? step.redoes;
    return reversed && theirs.some(isMajor) && !ours.some((each) => each.id === reversed);
  });
  const minors = ours.filter((step) => step.isMinor);
  const ourPlay = ours.filter((step) => !step.isMinor);
  if (!undoesTheWrongStep && !clash(ourPlay, wasAway ? theirPlay : theirs)) {
    if (!clash(minors, theirs)) return { kept: ours, lost: [] };
    return { kept: ourPlay, lost: wasAway ? [] : minors };
  }
  const majors = ours.filter(isMajor);
  // A log's first step holds only its seed and luck, unless a longer log was shortened into it.
  const hasMarks = partsOf(ourPlay).some((part) => part.startsWith("card "));
  if (majors.length > 1 || (wasAway && (majors.length || hasMarks))) return null;
  return { kept: ours.filter((step) => step.version), lost: majors };
}
