// Cards that move. The table is redrawn when they have landed, so a flight can be cut short at any time.

import { byId, picture, stillness } from "./dom.js";

const FLIGHT = 320;
const STAGGER = 55;
const LINGER = 900;
const MOST_CARDS = 6;
const EASING = "cubic-bezier(.2, .7, .2, 1)";

/** @typedef {{x: number, y: number, width: number}} Place */

/** @type {(() => void) | null} */
let landing = null;
let timer = 0;
/** @type {Animation[]} */
const fading = [];

export const flying = () => landing !== null;

export function land() {
  const done = landing;
  landing = null;
  clearTimeout(timer);
  for (const node of byId("air").querySelectorAll(".card")) node.remove();
  for (const fade of fading.splice(0)) fade.cancel();
  done?.();
}

/**
 * @param {Element} node
 * @returns {Place}
 */
export function placeOf(node) {
  const box = node.getBoundingClientRect();
  return {
    x: box.left + box.width / 2,
    y: box.top + box.height / 2,
    width: Math.min(box.width, box.height / 1.4),
  };
}

/** @param {string} pile */
function pileNode(pile) {
  return (
    document.querySelector(`[data-pile="${pile}"]`) ??
    document.querySelector(`[data-seat="${pile.slice(-1)}"] .face`)
  );
}

/** @param {string} pile */
function placeOfPile(pile) {
  const node = pileNode(pile) ?? byId("hand");
  const place = placeOf(node);
  return node.matches(".lane") ? { ...place, width: place.width / 2 } : place;
}

/**
 * @param {View} view
 * @param {{card: string, place: Place}[]} left Where the cards that have left the hand lay.
 * @param {Held[]} fresh The cards that have come into it.
 * @param {() => void} done
 */
export function fly(view, left, fresh, done) {
  landing = done;
  if (stillness.matches || document.hidden) return land();
  let time = 0;
  for (const { source, target, cards, linger } of view.flights) {
    const from = placeOfPile(source);
    if (linger === false && cards.length > 0 && view.piles[source].length === 0) clear(source, time);
    const shown = target === view.held ? cards : cards.slice(-MOST_CARDS);
    const stagger = Math.min(STAGGER, (STAGGER * MOST_CARDS) / shown.length);
    for (const [index, card] of shown.entries()) {
      const delay = time + index * stagger;
      const arriving = target === view.held && take(fresh, (held) => held.card === card);
      const leaving = take(left, (each) => each.card === card);
      if (arriving) arrive(arriving, from, delay);
      else glide(card, leaving?.place ?? from, target, delay, Boolean(leaving));
    }
    time += FLIGHT + shown.length * stagger + (linger ? LINGER : 0);
  }
  timer = setTimeout(land, time);
}

/** @param {Held[]} cards */
export function deal(cards) {
  if (stillness.matches) return;
  for (const [index, held] of cards.entries())
    arrive(held, placeOf(byId("middle").firstElementChild ?? byId("middle")), index * 90);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} wanted
 */
function take(items, wanted) {
  const index = items.findIndex(wanted);
  return index < 0 ? null : items.splice(index, 1)[0];
}

/**
 * Empties a pile as its cards take off, those that have only just landed included.
 * @param {string} pile
 * @param {number} delay
 */
function clear(pile, delay) {
  const lying = pileNode(pile)?.querySelectorAll(".card") ?? [];
  for (const node of [...lying, ...byId("air").querySelectorAll(`[data-target="${pile}"]`)]) {
    fading.push(node.animate({ opacity: [1, 0] }, { delay, duration: 60, fill: "forwards" }));
  }
}

/**
 * @param {Face} card
 * @param {Place} from
 * @param {string} target
 * @param {number} delay
 * @param {boolean} waits Whether it is seen before it takes off.
 */
function glide(card, from, target, delay, waits) {
  const to = placeOfPile(target);
  const width = Math.max(from.width, to.width);
  const node = picture(card, { "--card": `${width}px`, "data-target": target });
  /** @param {Place} place */
  const at = (place) =>
    `translate(${place.x - width / 2}px, ${place.y - width * 0.7}px) scale(${place.width / width})`;
  const stays = pileNode(target)?.matches(".spot, .lane");
  byId("air").append(node);
  node.animate(
    { transform: [at(from), at(to)], visibility: ["visible", stays ? "visible" : "hidden"] },
    { delay, duration: FLIGHT, easing: EASING, fill: waits ? "both" : "forwards" },
  );
}

/**
 * @param {Held} held
 * @param {Place} from
 * @param {number} delay
 */
function arrive({ node }, from, delay) {
  const [box, width] = [byId("hand").getBoundingClientRect(), node.offsetWidth];
  const transform = `translate(${from.x - box.left - width / 2}px, ${from.y - box.top - width * 0.7}px) scale(${from.width / width})`;
  // Until it lands it lies, unseen, over a pile that may be tapped.
  node.style.pointerEvents = "none";
  node.animate(
    [
      { transform, opacity: 0, offset: 0 },
      { opacity: 1, offset: 0.1 },
    ],
    { delay, duration: FLIGHT * 1.3, easing: EASING, fill: "backwards" },
  ).onfinish = () => node.style.removeProperty("pointer-events");
}
