// Fingers and keys on the hand: tap, drag to sort, drag out to play, and the arrows.

const SLOP = 9;
const BURST = 350;

/**
 * @typedef {object} Player
 * @property {(held: Held) => void} tap
 * @property {(held: Held) => void} doubleTap
 * @property {(held: Held) => void} enter
 * @property {(held: Held, pile: string) => void} drop
 * @property {() => void} draw
 * @property {unknown} decision Changes when a tap would mean something else.
 */

/**
 * @param {import("./hand.js").Hand} hand
 * @param {Player} player
 */
export function watchHand(hand, player) {
  /** @param {Event} event */
  const cardAt = (event) => hand.cards.find((held) => held.node === event.target);
  /** @type {{held: Held, x: number, y: number, id: number, decision: unknown} | null} */
  let press = null;
  let released = -BURST;
  let last = { held: /** @type {Held | null} */ (null), x: 0, y: 0, time: -BURST, decision: player.decision };

  hand.node.addEventListener("pointerdown", (event) => {
    const held = cardAt(event);
    if (!held || event.button || !event.isPrimary) return;
    press = { held, x: event.clientX, y: event.clientY, id: event.pointerId, decision: player.decision };
    hand.node.setPointerCapture(event.pointerId);
  });

  hand.node.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    if (!hand.carried && Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLOP) return;
    if (hand.cards.includes(press.held)) carry(hand, press.held, event);
  });

  hand.node.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { held, decision } = press;
    const dragged = hand.carried;
    released = event.timeStamp;
    release();
    if (!hand.cards.includes(held)) return;
    if (decision !== player.decision) return;
    if (dragged) {
      if (isOut(hand, held, event)) player.drop(held, pileAt(event));
      return;
    }
    const again =
      event.timeStamp - last.time < BURST &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < SLOP * 2;
    const before = last;
    last = {
      held,
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      decision: again ? last.decision : decision,
    };
    if (!again) player.tap(held);
    else if (before.decision === decision && before.held) player.doubleTap(before.held);
  });

  function release() {
    const carried = hand.carried;
    carried?.node.classList.remove("carried");
    press = hand.carried = null;
    if (carried) player.draw();
  }
  hand.node.addEventListener("pointercancel", release);

  // A click that follows no finger is a key's or a screen reader's.
  hand.node.addEventListener("click", (event) => {
    const held = cardAt(event);
    if (held && event.timeStamp - released > BURST) player.tap(held);
  });

  hand.node.addEventListener("keydown", (event) => {
    const held = cardAt(event);
    if (!held || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = event.shiftKey ? hand.loose : [...hand.staged, ...hand.loose];
    const at = row.indexOf(held);
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: row.length - 1,
    };
    const next = row[places[event.key]];
    if (event.key === "Enter") {
      if (!event.repeat) player.enter(held);
    } else if (!(event.key in places)) return;
    else if (next && event.shiftKey && at >= 0) {
      hand.move(held, places[event.key]);
      player.draw();
    } else next?.node.focus();
    event.preventDefault();
  });

  hand.node.addEventListener("focusin", (event) => {
    for (const held of hand.cards) held.node.tabIndex = held.node === event.target ? 0 : -1;
  });
}

/**
 * Holds a card above the finger, and opens a gap for it where it would go.
 * @param {import("./hand.js").Hand} hand
 * @param {Held} held
 * @param {PointerEvent} event
 */
function carry(hand, held, event) {
  const box = hand.node.getBoundingClientRect();
  const [x, y] = [event.clientX - box.left, event.clientY - box.top];
  const { places, card, tall } = hand.layout;
  if (!hand.carried) {
    hand.carried = held;
    hand.lay();
  }
  held.node.classList.add("carried");
  hand.put(held.node, { x: x + card * 0.2, y, turn: -3 }, tall * 0.2);
  if (held.staged || isOut(hand, held, event)) return;
  // What shows of a card in a fan is its top left corner.
  const distances = places.map((place) =>
    Math.hypot(place.x - card * 0.3 - x, (place.y - tall * 0.28 - y) * 2),
  );
  const index = distances.indexOf(Math.min(...distances));
  if (index === hand.loose.indexOf(held)) return;
  hand.move(held, index);
  hand.lay();
}

/**
 * Whether a card has been carried out of its row: to the table, or between the hand and the tray.
 * @param {import("./hand.js").Hand} hand
 * @param {Held} held
 * @param {PointerEvent} event
 */
function isOut(hand, held, event) {
  const box = hand.node.getBoundingClientRect();
  if (hand.slots.length) return held.staged !== event.clientY < box.top + box.height / 2;
  return event.clientY < box.top - 36 || event.clientX < box.left - 36;
}

/**
 * The pile under the finger, or the card of the hand.
 * @param {PointerEvent} event
 */
function pileAt(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  return under.find((node) => node.hasAttribute("data-pile"))?.getAttribute("data-pile") ?? "";
}
