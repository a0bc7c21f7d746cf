// Hands, and what their dice mean. This follows rules/conditions.py and rules/rolls.py.

export function heldWithin(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

// A change that is given again is a further level of it, up to its last.
export function changedHand(rules, plain, changes) {
  let strength = plain.strength;
  let size = rules.dice.indexOf(plain.skill);
  const levels = new Map();
  for (const change of changes) {
    levels.set(change.id, (levels.get(change.id) ?? 0) + 1);
    if (levels.get(change.id) > change.levels) continue;
    strength += change.strength;
    size += change.skill;
  }
  const ignores = (kind) => changes.some((change) => change.ignore === kind);
  return {
    strength: heldWithin(strength, 1, rules.mostDice),
    skill: rules.dice[heldWithin(size, 0, rules.dice.length - 1)],
    multiplier: plain.multiplier,
    ...rules.ignored[(ignores("odd") ? 1 : 0) + (ignores("even") ? 2 : 0)],
  };
}

export function rolledDice(hand, random) {
  const faces = Array.from({ length: hand.strength }, () => Math.floor(random() * hand.skill) + 1);
  return { hand, faces, lucky: faces.map(() => null) };
}

// A luck card's die always counts, and shows at most its own size.
export function shownDice(data, { hand, faces, lucky }) {
  return faces.map((face, place) =>
    lucky[place] === null
      ? { face, counts: !(face % 2 ? hand.ignoresOdd : hand.ignoresEven), lucky: false }
      : { face: Math.min(data.deck[lucky[place]].luck, hand.skill), counts: true, lucky: true },
  );
}

export function countedFaces(data, dice) {
  return shownDice(data, dice)
    .filter((die) => die.counts)
    .map((die) => die.face);
}

// Negative wins are the defender's, and 0 is a draw.
export function opposedWins(rules, attack, defence) {
  const [ours, theirs] = [Math.max(0, ...attack), Math.max(0, ...defence)];
  if (ours > theirs) return attack.filter((face) => face > theirs).length;
  if (theirs > ours) return -defence.filter((face) => face > ours).length;
  const onTop = (faces) => faces.filter((face) => face === ours).length;
  const lead = onTop(attack) - onTop(defence);
  return lead >= 0 ? rules.tieWins[lead] : 0 - rules.tieWins[-lead];
}

export function fixedWins(rules, faces, difficulty) {
  const lowest = rules.meetsDifficulty ? difficulty : difficulty + 1;
  return faces.filter((face) => face >= lowest).length;
}

export function inchesMoved(rules, faces, hand) {
  return (rules.sumsMoves ? addedUp(faces) : Math.max(0, ...faces)) * hand.multiplier;
}

export function addedUp(numbers) {
  return numbers.reduce((sum, each) => sum + each, 0);
}
