// Where the keyboard goes when the form changes under it. An edit is drawn at once, so these are
// called straight after it.

export function focusIn(element) {
  const control = element?.querySelector("input, select, textarea, button");
  control?.focus();
  if (control?.type === "text") control.select();
}

// On a narrow screen the form is below the list, and the list scrolls by itself.
export function showNewModel() {
  document.querySelector(".models li [aria-current]")?.scrollIntoView({ block: "nearest" });
  const name = document.querySelector(".sheet .title");
  name?.scrollIntoView({ block: "nearest" });
  focusIn(name);
}

/** It takes the focus without being a stop for Tab, which then goes on from there. */
function hold(element) {
  element.tabIndex = -1;
  element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  element.focus({ preventScroll: true });
}

export function focusOnPage() {
  const name = document.querySelector(".editor .title");
  const page = document.querySelector("main");
  if (name) focusIn(name);
  else if (page) hold(page);
}

// When the focused control is taken away, the nearest thing round it that is left has the focus.
export function keepingFocus(draw) {
  const around = [...document.querySelectorAll("#app :focus-within")].reverse();
  draw();
  if (!around.length || around[0].isConnected || document.activeElement !== document.body) return;
  const isLeft = (each) => each.closest("#app main") && each.hasChildNodes();
  const left = around.find(isLeft) ?? document.querySelector("main");
  if (left) hold(left);
}
