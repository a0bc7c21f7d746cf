// The choice of a model to summon. Choosing one of the crew's own marks it as summoned.

import { selectField } from "./fields.js";
import { crewSlot } from "./slots.js";
import { state } from "./state.js";
import { edit } from "./store.js";

export function summonsField(label, target) {
  const models = crewSlot().at("models");
  const others = models.value.filter(({ $id, name }) => name && $id !== target.path[1]);
  const { shelf } = state.view.offers;
  const set = (name) => {
    const named = others.filter((model) => model.name === name);
    const model = named.find(({ summoned }) => summoned) ?? named[0];
    // A collection's models can be summoned as they are.
    const needsTick = model && state.kind === "crew" && !shelf.includes(name);
    const tick = needsTick ? [models.at(model.$id).at("summoned").setting(true)] : [];
    const isNews = needsTick && !model.summoned;
    const notice = isNews ? `${name} is now ticked as summoned, so it is not paid for.` : "";
    // It is one spell, so a model that the arrow keys only pass over is left as it was.
    edit([target.setting(name), ...tick], JSON.stringify(target.path), { notice });
  };
  const names = new Set([...others.map(({ name }) => String(name)), ...shelf]);
  return selectField(label, { ...target, set }, [["", target.spec.usual], ...names]);
}
