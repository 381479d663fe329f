// Small builders. Text only ever becomes text nodes, so a guest's name cannot become markup.

import { aloud, CARD_LABEL, cardName } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @type {Record<string, string>} */
const SUITS = { "♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade" };
/** @type {Record<string, string>} */
const SUIT_LETTERS = { C: "club", D: "diamond", H: "heart", S: "spade" };

/** @type {WeakMap<Element, (() => void) | undefined>} */
const actions = new WeakMap();
addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  if (pressed) actions.get(pressed)?.();
});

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
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
const present = (children) =>
  children.flatMap((child) => (!child ? [] : [child instanceof Node ? child : new Text(child)]));

/**
 * Makes a node's children like these. Those that it has are kept, and with them the focus, the scrolling and
 * a press that has begun.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const old = [...node.childNodes];
  for (const fresh of present(children)) {
    const index = old.findIndex((each) => kindOf(each) === kindOf(fresh));
    if (index < 0) node.insertBefore(fresh, old[0] ?? null);
    else {
      for (const gone of old.splice(0, index)) gone.remove();
      liken(old.splice(0, 1)[0], fresh);
    }
  }
  for (const gone of old) gone.remove();
}

/** @param {Node} node */
const kindOf = (node) => (node instanceof Element ? `${node.tagName} ${node.id || node.classList[0]}` : "");

/**
 * @param {Node} kept
 * @param {Node} fresh
 */
function liken(kept, fresh) {
  if (!(kept instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The content security policy refuses a style that is set as an attribute.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  actions.set(kept, actions.get(fresh));
  fill(kept, ...fresh.childNodes);
}

/** @param {string} name */
export const icon = (name) => (name ? make("i", { "data-icon": name, "aria-hidden": "true" }) : null);

/** @param {string} text */
export const spoken = (text) => make("span", { class: "spoken" }, text);

/**
 * A sentence with its suits drawn, as the fonts have none, and said in words.
 * @param {string} text
 */
export function rich(text, sentence = text) {
  const pieces = text.split(CARD_LABEL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const said = aloud(piece, sentence);
    const meaning = said ? { role: "img", "aria-label": said } : null;
    return make("span", { class: "label", ...meaning }, piece.slice(0, -1), icon(SUITS[piece.slice(-1)]));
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
  actions.set(node, action);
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

/**
 * A picture that a screen reader says in words.
 * @param {string} name
 * @param {string} words
 */
export const sign = (name, words) => make("i", { "data-icon": name, role: "img", "aria-label": words });

/** @param {string} text */
export function announce(text) {
  const live = byId("live");
  live.append(make("p", {}, aloud(text)));
  while (live.children.length > 20) live.firstChild?.remove();
}
