// A double click is one click, since its second half may land on whatever has moved there.

/** Controls inside `.repeats` are meant to be clicked quickly, and count every click. */
export function ignoreDoubleClicks() {
  /** @type {Element | null} */
  let lastControl = null;
  /** @param {MouseEvent} event */
  const check = (event) => {
    const control = /** @type {Element} */ (event.target).closest("button, label, a");
    const mayRepeat = control === lastControl && control?.matches("label, .repeats *");
    if (event.detail < 2) lastControl = control;
    else if (control && !mayRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", check, true);
}
