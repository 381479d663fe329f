// Where a guest is while no cards are in play: the gathering, the scores and the vote between games, the podium.

import { button, byId, fill, icon, make, sign, spoken } from "./dom.js";
import { face, lookPicker } from "./people.js";
import { eveningPanel, panel, podiumPanel, resultsPanel } from "./scores.js";
import { word } from "./words.js";

/** @typedef {import("./night.js").Night} Night */

/**
 * @param {Night} night
 * @param {Party} party
 */
export function drawLounge(night, party) {
  const results = party.phase === "between" && night.view?.results;
  const arriving = party.phase === "gathering" || !(results || party.games);
  const panels = make(
    "div",
    { id: "panels", tabindex: 0 },
    party.podium && podiumPanel(party, party.podium),
    party.ballot && ballotPanel(night, party, party.ballot),
    results && resultsPanel(party, results),
    arriving && guestsPanel(party),
    arriving && !party.podium && panel("look", word("your_look"), lookPicker(night, party)),
    eveningPanel(party),
    party.notice && make("p", { class: "panel problem" }, party.notice),
  );
  const first = byId("lounge").querySelector(".panel");
  fill(byId("lounge"), panels, !party.podium && !party.ballot && footer(night, party));
  // What is new comes first, and must not lie above what is in sight.
  if (first !== byId("lounge").querySelector(".panel")) byId("panels").scrollTop = 0;
}

/** @param {Party} party */
function guestsPanel(party) {
  const guests = party.people.map((person) =>
    make(
      "li",
      { class: person.id === party.you ? "guest you" : "guest", "data-person": person.id },
      face(party, person),
      person.ready && sign("check", word("is_ready")),
      make("bdi", {}, person.name),
      make("small", {}, person.status),
    ),
  );
  return panel("guests", word("who_is_here"), make("ul", {}, ...guests));
}

/**
 * @param {Night} night
 * @param {Party} party
 * @param {Ballot} ballot
 */
function ballotPanel(night, party, { id: ballot, question, mine, choices }) {
  const buttons = choices.map(({ id, label, note, voters }) => {
    const people = party.people.filter((person) => voters.includes(person.id));
    return button(
      { id: `vote-${id}`, "aria-pressed": String(id === mine) },
      () => night.request("vote", { ballot, choice: id }),
      make("span", { class: "title" }, make("b", {}, label), " ", make("small", {}, note)),
      make("span", { class: "voters" }, ...people.slice(0, 4).map((person) => face(party, person))),
      people.length > 0 && make("b", { class: "tally" }, spoken(word("votes")), " ", String(people.length)),
    );
  });
  return panel("ballot", question, ...buttons);
}

/**
 * @param {Night} night
 * @param {Party} party
 */
function footer(night, { status, next, rematch, game }) {
  const coming = [next.title, next.rules].filter(Boolean).join(" · ");
  const ready = {
    id: "rematch",
    class: rematch.asked ? "" : "primary",
    "aria-pressed": String(rematch.asked),
  };
  return make(
    "footer",
    { class: "panel" },
    make("p", { class: "coming" }, make("small", {}, word("next")), " ", coming),
    make("p", { class: "status", role: "status" }, [status, rematch.line].filter(Boolean).join(" ")),
    rematch.open &&
      button(
        ready,
        () => night.request("rematch", { game, ready: !rematch.asked }),
        icon(rematch.asked ? "check" : "play"),
        rematch.asked ? word("is_ready") : rematch.label,
      ),
  );
}
