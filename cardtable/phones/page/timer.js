// The turn timer, counted down here from what the host last said.

import { chime } from "./chime.js";
import { announce, byId } from "./dom.js";
import { word } from "./words.js";

const LAST_SECONDS = 5;
const TICK = 200;

let ticking = 0;

export function stopTimer() {
  clearInterval(ticking);
  byId("timer").hidden = true;
}

/**
 * @param {Timer} timer
 * @param {number | null} seat
 */
export function startTimer({ seats, seconds, left }, seat) {
  stopTimer();
  if (!seats.length) return;
  const [node, end] = [byId("timer"), performance.now() + left * 1000];
  let toWarn = seat !== null && seats.includes(seat);
  function tick() {
    const remaining = Math.max(0, (end - performance.now()) / 1000);
    node.textContent = String(Math.ceil(remaining));
    node.style.setProperty("--left", `${remaining / seconds}turn`);
    node.classList.toggle("urgent", remaining <= LAST_SECONDS);
    if (!toWarn || remaining > LAST_SECONDS) return;
    toWarn = false;
    announce(word("hurry"));
    chime();
  }
  node.hidden = false;
  ticking = setInterval(tick, TICK);
  tick();
}
