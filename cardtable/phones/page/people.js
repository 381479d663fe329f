// People: a portrait in its colour, and the choice of both.

import { button, icon, make } from "./dom.js";
import { recall, remember } from "./memory.js";
import { language, languages, word } from "./words.js";

/**
 * @param {Party} party
 * @param {number} seat
 */
export const seated = (party, seat) =>
  /** @type {Person} */ (party.people.find((each) => each.seat === seat));

/** @param {Party} party */
export const me = (party) => /** @type {Person} */ (party.people.find((each) => each.id === party.you));

/**
 * @param {Party} party
 * @param {Person} person
 */
export const colourOf = (party, person) =>
  party.colours.find((each) => each.id === person.colour)?.css ?? "var(--old-brass)";

/** @param {string} portrait */
const likeness = (portrait) =>
  make("img", { src: `/portraits/${portrait}.png`, alt: "", draggable: "false" });

/**
 * @param {Party} party
 * @param {Person} person
 */
export const face = (party, person) =>
  make(
    "span",
    { class: person.missing ? "face away" : "face", "--colour": colourOf(party, person) },
    person.portrait && likeness(person.portrait),
    person.missing ? icon("eye-off") : !person.portrait && icon(person.icon),
  );

/**
 * The device keeps what is chosen, for the next night.
 * @param {import("./night.js").Night} night
 * @param {Party} party
 */
export function lookPicker(night, party) {
  const mine = me(party);
  /** @param {object} change */
  const choose = (change) => () => {
    remember("look", { ...recall("look", {}), ...change });
    night.request("profile", change);
  };
  const portraits = party.portraits.map((portrait) =>
    button(
      {
        class: "face",
        "data-portrait": portrait,
        "aria-label": languages[language].portraits[portrait],
        "aria-pressed": String(portrait === mine.portrait),
      },
      choose({ portrait }),
      likeness(portrait),
    ),
  );
  const colours = party.colours.map(({ id, css, label }) => {
    const taken = id !== mine.colour && party.people.some((each) => each.colour === id);
    const state = { "aria-pressed": String(id === mine.colour), disabled: taken };
    const attributes = { class: "face", "data-colour": id, "aria-label": label, "--colour": css, ...state };
    return button(
      attributes,
      choose({ colour: id }),
      icon(taken ? "close" : id === mine.colour ? "check" : ""),
    );
  });
  return make(
    "div",
    { class: "picker", "--colour": colourOf(party, mine) },
    make("div", { class: "portraits", role: "group", "aria-label": word("portrait") }, ...portraits),
    make("div", { class: "colours", role: "group", "aria-label": word("colour") }, ...colours),
  );
}
