// Small builders. Text only ever becomes text nodes, so a guest's name cannot become markup.

import { aloud, CARD_LABEL, cardName } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @type {Record<string, string>} */
const SUITS = { "♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade" };
/** @type {Record<string, string>} */
const SUIT_LETTERS = { C: "club", D: "diamond", H: "heart", S: "spade" };

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean>} attributes Those that begin "--" are style variables.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (value !== false) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children, and keeps the focus on the one that has the same id.
 * @param {HTMLElement} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement?.id;
  node.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {string} name */
export const icon = (name) => (name ? make("i", { "data-icon": name, "aria-hidden": "true" }) : null);

/** @param {string} text */
export const spoken = (text) => make("span", { class: "spoken" }, text);

/**
 * A sentence with its suits drawn, as the fonts have none, and said in words.
 * @param {string} text
 */
export function rich(text) {
  const pieces = text.split(CARD_LABEL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const label = { class: "label", role: "img", "aria-label": aloud(piece) };
    return make("span", label, piece.slice(0, -1), icon(SUITS[piece.slice(-1)]));
  });
  return make("span", {}, ...pieces);
}

/**
 * @param {Record<string, string | number | boolean>} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const node = make("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", action);
  return node;
}

/** @param {Face} card */
export const faceOf = (card) =>
  card && !card.startsWith("?") ? card : `back-${document.body.dataset.back ?? "crimson"}`;

/**
 * A card to look at. Where it is too small to read, the style shows its index in place of the picture.
 * @param {Face} card
 * @param {Record<string, string | number | boolean>} attributes
 */
export function picture(card, attributes = {}) {
  const named = card ? { role: "img", "aria-label": cardName(card) } : null;
  const node = make("span", { class: "card", "data-face": faceOf(card), ...named, ...attributes });
  if (card?.[0] === "X") node.append(make("b", { "data-joker": card[1] }, icon("star")));
  else if (card) node.append(make("b", {}, card[0].replace("T", "10"), icon(SUIT_LETTERS[card[1]])));
  return node;
}

/** @param {Badge} badge */
export const pill = (badge) =>
  make("span", { class: badge.alarm ? "pill alarm" : "pill" }, icon(badge.icon), rich(badge.text));

/** @param {string} text */
export function announce(text) {
  const live = byId("live");
  live.append(make("p", {}, aloud(text)));
  while (live.children.length > 20) live.firstChild?.remove();
}
