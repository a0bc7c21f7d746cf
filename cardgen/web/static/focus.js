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
