// A player who taps anything, on a network that delays and loses things. Both follow a seed.
{
  const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => !it.disabled);
  const IN_A_SHEET = ["dialog .primary", "dialog .sheet-body :is(button, input)", "dialog button"];
  const ON_THE_PAGE = [".card input", "[data-roll]", ".quick", "#round button", "#bar button"];

  // It returns the steps that the tap made.
  const tapped = async (control, pause) => {
    const before = new Set(saved().steps.map((step) => step.id));
    control?.click();
    const made = saved().steps.filter((step) => !before.has(step.id));
    dispatchEvent(new Event("online"));
    await new Promise((wake) => setTimeout(wake, pause));
    return made;
  };

  window.spoilTheNetwork = (seed) => {
    const random = seeded(seed);
    network.gate = () => new Promise((wake) => setTimeout(wake, random() * 30));
    network.loses = () => random() < 0.08;
  };

  window.tapAtRandom = async (seed, count) => {
    const [random, made] = [seeded(seed), []];
    const pick = (list) => list[Math.floor(random() * list.length)];
    for (let tap = 0; tap < count; tap++) {
      const controls = all(pick(all("dialog[open]").length ? IN_A_SHEET : ON_THE_PAGE));
      // Leaving the shared game is tested elsewhere.
      const control = pick(controls.filter((each) => !each.closest(".seat, #notices")));
      made.push(...(await tapped(control, random() * 30)));
    }
    return made;
  };

  window.chooseUntilAllIsSent = async (place) => {
    const made = [];
    for (let tries = 0; tries < 500 && saved().sent < saved().steps.length; tries++) {
      const reminder = all(".reminder button").find((each) => /disagree/.test(each.textContent));
      const control = all(".version .button")[place] ?? all(".sheet-close")[0] ?? reminder;
      made.push(...(await tapped(control, 25)));
    }
    return made;
  };
}
