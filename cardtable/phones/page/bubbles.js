// Words that pop up beside a person: a move's shout, table talk and reactions.

import { announce, byId, icon, make, rich, stillness } from "./dom.js";
import { colourOf, seated } from "./people.js";

const SHOUT = 1500;
const REACTION = 2200;
const TALK = 4200;
const MARGIN = 8;
const MOST_STACKED = 3;

/**
 * @param {Party} party
 * @param {View["shouts"]} shouts
 */
export function shout(party, shouts) {
  for (const [index, { seat, text, icon: name }] of shouts.entries()) {
    pop(party, seated(party, seat), "shout", SHOUT, index * SHOUT * 0.7, icon(name), rich(text));
  }
}

/**
 * @param {Party} party
 * @param {number} seat
 * @param {string} text
 */
export function talk(party, seat, text) {
  const person = seated(party, seat);
  pop(party, person, "talk", TALK, 0, rich(text));
  announce(`${person.name}: ${text}`);
}

/**
 * @param {Party} party
 * @param {number} id
 * @param {string} which
 */
export function react(party, id, which) {
  const person = party.people.find((each) => each.id === id);
  const reaction = party.reactions.find((each) => each.id === which);
  if (!person || !reaction) return;
  pop(party, person, "reaction", REACTION, 0, icon(reaction.icon), reaction.label);
  announce(`${person.name}: ${reaction.label}`);
}

/** On another screen a bubble would point at somebody else. */
export function burstBubbles() {
  for (const node of byId("air").querySelectorAll(".bubble")) node.remove();
}

/**
 * Somebody who is not in sight speaks from under the title, by name.
 * @param {Party} party
 * @param {Person} person
 * @param {string} kind
 * @param {number} duration
 * @param {number} delay
 * @param {import("./dom.js").Child[]} children
 */
function pop(party, person, kind, duration, delay, ...children) {
  const faces = [...document.querySelectorAll(`main [data-person="${person.id}"] .face`)];
  const place = faces.map((node) => node.getBoundingClientRect()).find(inSight);
  const name = !place && make("bdi", {}, person.name);
  const node = make(
    "span",
    { class: `bubble ${kind}`, "--colour": colourOf(party, person) },
    name,
    ...children,
  );
  byId("air").append(node);
  const { left, width, top, bottom } = place ?? byId("top").getBoundingClientRect();
  const x = Math.min(left + (width - node.offsetWidth) / 2, innerWidth - node.offsetWidth - MARGIN);
  node.style.left = `${Math.max(MARGIN, x)}px`;
  const below = top < innerHeight * 0.7;
  node.style.top = `${below ? bottom + MARGIN : top - node.offsetHeight - MARGIN}px`;
  makeWay(node, below);
  node.style.setProperty("--tail", `${left + width / 2 - Math.max(MARGIN, x)}px`);
  if (place) node.classList.add(below ? "below" : "above");
  const frames = [
    { opacity: 0, transform: `scale(${stillness.matches ? 1 : 0.5})` },
    { opacity: 1, transform: "scale(1)", offset: 180 / duration },
    { opacity: 1, offset: 1 - 250 / duration },
  ];
  node.animate(frames.concat({ opacity: 0, transform: "scale(1)" }), { delay, duration }).onfinish = () =>
    node.remove();
}

/**
 * Moves a new bubble clear of the others, unless that would take it far from its speaker.
 * @param {HTMLElement} node
 * @param {boolean} below
 */
function makeWay(node, below) {
  const others = /** @type {HTMLElement[]} */ ([...byId("air").querySelectorAll(".bubble")]);
  for (let step = 0; step < MOST_STACKED; step++) {
    const other = others.find((each) => each !== node && overlap(each, node));
    if (!other) return;
    node.style.top = `${other.offsetTop + (below ? other.offsetHeight + 2 : -node.offsetHeight - 2)}px`;
  }
}

/**
 * By their places at rest, since a bubble grows as it appears.
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
const overlap = (one, other) =>
  one.offsetLeft < other.offsetLeft + other.offsetWidth &&
  other.offsetLeft < one.offsetLeft + one.offsetWidth &&
  one.offsetTop < other.offsetTop + other.offsetHeight &&
  other.offsetTop < one.offsetTop + one.offsetHeight;

/** @param {DOMRect} box */
const inSight = (box) => box.width > 0 && box.top > 0 && box.bottom < innerHeight;
