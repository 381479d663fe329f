// A finger that bounces, or taps twice in haste, means one thing. Its second tap reaches nothing on the page.

const ECHO = 400;
const REACH = 24;

let last = { x: 0, y: 0, time: -ECHO };
let echo = false;

export function ignoreEchoes() {
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("pointerup", released, { capture: true });
  addEventListener("click", clicked, { capture: true });
}

/** @param {PointerEvent} event */
function pressed(event) {
  document.body.classList.remove("keys");
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < REACH;
  echo = near && event.timeStamp - last.time < ECHO;
}

/** @param {PointerEvent} event */
function released(event) {
  if (!echo) last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** @param {MouseEvent} event */
function clicked(event) {
  const byFinger = event.detail > 0 && event.timeStamp - last.time < ECHO * 3;
  if (!echo || !byFinger) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the finger that is down, or was last, only repeated the one before. */
export const echoing = () => echo;
