// A tap that was meant for what was there a moment ago must not land on what is there now.
// iOS counts every tap as a first click, so a double tap is known by its time and place.

const MOMENT = 400; // milliseconds
const FINGER = 30; // pixels
let scene = 0;
let surprisedAt = -Infinity;

/** @param {boolean} [isSurprise] Whether another phone brought it about. */
export function noteNewScene(isSurprise) {
  scene++;
  if (isSurprise) surprisedAt = performance.now();
}

/** Inside `.once`, the next model's buttons take the place of the last one's. */
export function ignoreStrayTaps() {
  let first = { time: -Infinity, x: 0, y: 0, scene };
  /** @param {MouseEvent} event */
  const check = (event) => {
    if (!event.detail) return; // It came from the keyboard.
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const isSecond = time - first.time < MOMENT && Math.hypot(x - first.x, y - first.y) < FINGER;
    const hasMoved =
      scene !== first.scene || /** @type {Element} */ (event.target).closest(".once");
    if ((isSecond && hasMoved) || time - surprisedAt < MOMENT) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { time, x, y, scene };
  };
  window.addEventListener("click", check, true);
}
