"use strict";
// Repeats the steps of recording.py with the page's own functions, and notes what comes of each.
function replayed(data, steps) {
  let state;
  let random;
  const sorted = (pairs) => pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let near;
  const settle = () => {
    while (state.lastActs.length) {
      const [{ by, act }] = state.lastActs;
      state = applyLastAct(data, state, near[by][act]);
    }
  };
  const applied = (roll) => {
    const outcome = outcomeOf(data, state, roll);
    state = outcome.state;
    settle();
    return outcome;
  };
  const resultOf = (roll) => outcomeOf(data, state, roll).results[0];
  const calls = {
    start(setAside, values) {
      const left = [...setAside];
      const card = (value) => left.splice(left.findIndex((c) => data.deck[c].luck === value), 1)[0];
      state = { ...blankGame(data), setAside, luck: values.map((v) => v.map(card)) };
    },
    deal() {
      state = dealRound(data, state, null, random);
    },
    nextOrder() {
      const next = nextUp(data, state);
      return next === null ? null : data.deck[state.fighters[next].card].order;
    },
    targetsOf: (...rest) => targetsOf(data, state, ...rest),
    freeAttacksOn: (number) => freeAttacksOn(data, state, number),
    actionsLeft: (number) => actionsLeft(data, state, number),
    moved(plan) {
      applied(makeRoll(data, state, plan));
    },
    hands: (number, how) =>
      modelOf(data, number).pools.map((_, pool) => handOf(data, state, number, pool, how)),
    move: (plan) => outcomeOf(data, state, makeRoll(data, state, plan, () => random)).inches,
    lucky: (plan, card) =>
      resultOf(withLuck(data, makeRoll(data, state, plan, () => random), "own", card, 0)).wins,
    harm(plan) {
      const guards = plan.targets.map((t) => guardsOf(data, state, plan.by, plan.action, t.number));
      const targets = plan.targets.map((t, place) => ({ ...t, guard: guards[place][t.nthGuard] }));
      const catchable = caughtBy(data, state, plan.by, plan.action, targets[0].number);
      if (hindranceTo(data, state, plan.by, plan.action) === "spent") return "spent";
      let roll = makeRoll(data, state, { ...plan, targets }, () => random);
      for (const [place, { luck }] of targets.entries()) {
        const card = luckFor(data, state, roll, place).find((c) => data.deck[c].luck === luck);
        if (luck) roll = withLuck(data, roll, place, card);
      }
      const { results, steps, again } = applied(roll);
      const moves = [[plan.by, steps], ...results.map((each) => [each.target, each.dodge])];
      return {
        wins: results.map((each, place) => (roll.others[place] || each.succeeded ? each.wins : 0)),
        guards: guards.map((each) => each.length),
        catchable,
        pushes: results.filter((each) => each.push).map((each) => [each.target, each.push]),
        moves: sorted(moves.filter(([who, inches]) => inches && isStanding(state, who))),
        again: again && isStanding(state, plan.by),
      };
    },
    help(plan) {
      const { steps, leads } = applied(makeRoll(data, state, plan, () => random));
      const moves = [[plan.by, steps], [plan.targets[0].number, leads]];
      return sorted(moves.filter((each) => each[1]));
    },
    work(by, objective) {
      const work = workOpenTo(data, state, by).find((each) => each.objective === objective);
      const { difficulty } = awardsOf(data)[work.award];
      applied(makeRoll(data, state, { by, pool: modelOf(data, by).works, difficulty, work }, () => random));
    },
    held(holders) {
      for (const [objective, side] of holders.entries()) {
        state = setHolder(state, state.round, objective, side);
      }
    },
    crossed({ side, points }) {
      const [award] = awardsFor(data, "crossing", side);
      const times = points / awardsOf(data)[award].points;
      state = setScored(data, state, award, side, state.round, times);
    },
    end() {
      state = endRound(data, state);
      settle();
      return state.over || !canGoOn(data, state);
    },
    standing() {
      const { points, putOut, winner } = scoreOf(data, state);
      return [...(points ?? putOut).map((each) => Math.round(each * 1e6)), winner];
    },
  };
  const frozen = (value) => {
    if (value && typeof value === "object" && !Object.isFrozen(value)) {
      Object.values(Object.freeze(value)).forEach(frozen);
    }
  };
  frozen(data);
  return steps.map((step) => {
    const draws = [...step.draws];
    random = () => draws.shift();
    near = step.near;
    frozen(state);
    let answer = null;
    try {
      const before = state;
      if (step.call in calls) answer = calls[step.call](...step.arguments) ?? null;
      else state = game[step.call](data, state, ...step.arguments);
      settle();
      // Whatever the rules do must pass as a step, and come out the same on another phone.
      const sent = JSON.parse(JSON.stringify(stepBetween(before ?? state, state)));
      const there = withChanges(before ?? state, sent.changes);
      if (!isSoundStep(data, state, sent) || JSON.stringify(there) !== JSON.stringify(state)) {
        answer = sent;
      }
    } catch (error) {
      answer = error.stack;
    }
    if (!step.state) return { answer };
    const standing = standingOf(data, state).map((number) => {
      const { body, mind, conditions, spent } = state.fighters[number];
      return [number, body, mind, conditions, spent];
    });
    const luck = state.luck.map((cards) => cards.map((c) => data.deck[c].luck).sort((a, b) => a - b));
    const found = [standing, luck, state.carriers];
    return { answer, state: found };
  });
}
