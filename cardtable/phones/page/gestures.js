// Fingers and keys on the hand: tap, drag to sort, drag out to play, and the arrows.

import { byId } from "./dom.js";
import { echoing } from "./taps.js";

const SLOP = 9;
/** How far from the hand a card must be carried to be played. */
const CLEAR = 40;
/** How long after a finger lifts its click may come. */
const CLICK = 350;

/** @typedef {import("./hand.js").Hand} Hand */

/**
 * @param {Hand} hand
 * @param {import("./player.js").Player} player
 */
export function watchHand(hand, player) {
  /** @param {Event} event */
  const cardAt = (event) => hand.cards.find((held) => held.node === event.target);
  /** @type {{held: Held, from: number, x: number, y: number, id: number, decision: number} | null} */
  let press = null;
  let released = -CLICK;

  hand.node.addEventListener("pointerdown", (event) => {
    const held = cardAt(event);
    if (!held || event.button || !event.isPrimary) return;
    const [from, decision] = [hand.loose.indexOf(held), player.decision];
    press = { held, from, x: event.clientX, y: event.clientY, id: event.pointerId, decision };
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
    const [dragged, out] = [hand.carried, isOut(hand, held, event)];
    released = event.timeStamp;
    release(!out);
    if (!hand.cards.includes(held) || decision !== player.decision) return;
    if (!dragged && !echoing()) player.tap(held);
    else if (dragged && out && hand.slots.length) player.exchange(held, across(hand, held, event));
    else if (dragged && out) player.drop(held, pileAt(event));
  });

  /** @param {boolean} sorting Whether the card is meant to stay where it was carried to. */
  function release(sorting) {
    const [held, from] = [hand.carried, press?.from ?? -1];
    press = hand.carried = null;
    if (!held) return;
    held.node.classList.remove("carried");
    if (hand.loose.includes(held) && hand.loose.indexOf(held) !== from) {
      if (sorting) hand.stopSorting();
      else hand.move(held, from);
    }
    player.draw();
  }
  hand.node.addEventListener("pointercancel", () => release(false));

  // A click that follows no finger is a screen reader's.
  hand.node.addEventListener("click", (event) => {
    const held = cardAt(event);
    if (held && event.timeStamp - released > CLICK) player.tap(held);
  });

  // Space would click on its way up.
  hand.node.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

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
      if (!event.repeat) player.drop(held, "");
    } else if (event.key === " ") {
      if (!event.repeat) player.toggle(held);
    } else if (!(event.key in places)) return;
    else if (next && event.shiftKey && at >= 0) {
      hand.move(held, places[event.key]);
      hand.stopSorting();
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
 * @param {Hand} hand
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
 * @param {Hand} hand
 * @param {Held} held
 * @param {PointerEvent} event
 */
function isOut(hand, held, event) {
  const box = hand.node.getBoundingClientRect();
  if (hand.slots.length) return held.staged !== event.clientY < box.top + box.height / 2;
  if (event.clientY < box.top - CLEAR) return true;
  // On its side the table lies beside the hand, where a finger that is sorting easily strays.
  const middle = byId("middle").getBoundingClientRect();
  return event.clientX < box.left - CLEAR && event.clientX < middle.right && Boolean(pileAt(event));
}

/**
 * The card of the other row that is nearest to the finger.
 * @param {Hand} hand
 * @param {Held} held
 * @param {PointerEvent} event
 */
function across(hand, held, event) {
  const x = event.clientX - hand.node.getBoundingClientRect().left;
  const [row, places] = held.staged ? [hand.loose, hand.layout.places] : [hand.staged, hand.layout.slots];
  const distances = places.map((place) => Math.abs(place.x - x));
  return row[distances.indexOf(Math.min(...distances))];
}

/**
 * The pile in the middle that is under the finger.
 * @param {PointerEvent} event
 */
function pileAt(event) {
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  return under.find((node) => node.matches("#middle [data-pile]"))?.getAttribute("data-pile") ?? "";
}
