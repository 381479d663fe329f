// Who is ahead: in the game that has ended, in the match, and in the evening.

import { icon, make, rich, sign, spoken } from "./dom.js";
import { face, seated } from "./people.js";
import { word } from "./words.js";

/** @typedef {{person: Person, place?: string, note: string, score: string, first?: boolean}} Row */

/**
 * @param {string} id
 * @param {string} heading
 * @param {import("./dom.js").Child[]} children
 */
export const panel = (id, heading, ...children) =>
  make("section", { id, class: "panel" }, make("h2", {}, rich(heading)), ...children);

/**
 * @param {Party} party
 * @param {string} scoring
 * @param {Row[]} rows
 */
function standings(party, scoring, rows) {
  const items = rows.map(({ person, place, note, score, first }) =>
    make(
      "li",
      {
        class: `row${first ? " first" : ""}${person.id === party.you ? " you" : ""}`,
        "data-person": person.id,
      },
      place && make("b", { class: "place" }, place),
      face(party, person),
      make("bdi", {}, person.name),
      person.ready && sign("check", word("is_ready")),
      make("small", {}, note),
      make("b", { class: "score" }, spoken(scoring), " ", score),
    ),
  );
  return [make("p", { class: "caption", "aria-hidden": "true" }, scoring), make("ol", {}, ...items)];
}

/**
 * @param {Party} party
 * @param {Results} results
 */
export function resultsPanel(party, { headline, lines, scoring, rows }) {
  const placed = rows.map((row) => ({ ...row, person: seated(party, row.seat), note: row.fate }));
  const notes = lines.map((line) => make("p", {}, rich(line)));
  return panel("outcome", headline, ...notes, ...standings(party, scoring, placed));
}

/** @param {Party} party */
export function matchPanel(party) {
  if (!party.match) return null;
  const { progress, heading, scores } = party.match;
  const rows = scores.map((score, seat) => ({ person: seated(party, seat), note: "", score }));
  return panel("match", progress || party.look.title, ...standings(party, heading, rows));
}

/** @param {Party} party */
const byPlace = (party) => [...party.people].sort((one, other) => one.place - other.place);

/** @param {Party} party */
export function eveningPanel(party) {
  if (!party.games) return null;
  const rows = byPlace(party).map((person) => ({
    person,
    place: String(person.place),
    note: person.missing ? person.status : party.phase === "between" ? person.gained : "",
    score: person.points,
    first: person.place === 1,
  }));
  return panel("evening", word("tonight"), ...standings(party, word("points"), rows));
}

/**
 * @param {Party} party
 * @param {Podium} podium
 */
export function podiumPanel(party, { headline, facts }) {
  /** @param {Person} person Is honoured whether or not they are still here. */
  const honoured = (person) => face(party, { ...person, missing: false });
  const steps = [1, 2, 3].map((place) => {
    const people = party.games ? party.people.filter((person) => person.place === place) : [];
    const standing = people.map((person) =>
      make("div", { "data-person": person.id }, honoured(person), make("bdi", {}, person.name)),
    );
    const block = make("b", {}, place === 1 && icon("trophy"), String(place));
    return people.length > 0 && make("li", { "data-place": place }, make("div", {}, ...standing), block);
  });
  const told = facts.map(({ title, who, text }) => {
    const [person] = party.people.filter((each) => who.includes(each.id));
    const words = make("span", {}, make("small", {}, title), make("b", {}, text));
    return make("li", { class: "fact" }, person && honoured(person), words);
  });
  const list = told.length > 0 && make("ul", {}, ...told);
  return panel("podium", headline, make("ol", { class: "steps" }, ...steps), list);
}
