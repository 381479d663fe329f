// The public table, small: the other seats, the piles or lanes in the middle, and what is in force.

import { button, byId, fill, icon, make, picture, pill, rich, spoken } from "./dom.js";
import { colourOf, face, seated } from "./people.js";
import { showSheet } from "./sheets.js";
import { cardName, word } from "./words.js";

/** @typedef {import("./night.js").Night} Night */

const MOST_BACKS = 6;
const RECENT_LINES = 3;
/** Below this height a pile's cards are too small to read, and show their indices. */
const SMALL_MIDDLE = 104;

// The style sizes the piles by these, as Safari 15 has no container queries.
new ResizeObserver(([{ target, contentRect }]) => {
  byId("middle").style.setProperty("--w", `${contentRect.width}px`);
  byId("middle").style.setProperty("--h", `${contentRect.height}px`);
  target.classList.toggle("small", contentRect.height < SMALL_MIDDLE);
}).observe(byId("middle"));

/**
 * @param {Night} night
 * @param {View} view
 * @param {Party} party
 */
export function drawBoard(night, view, party) {
  const clockwise = view.seats.map((_, step) => ((view.seat ?? -1) + 1 + step) % view.seats.length);
  const others = clockwise.filter((seat) => seat !== view.seat);
  document.body.classList.toggle("full-table", others.length > 3);
  document.body.classList.toggle("watcher", view.seat === null);
  byId("seats").style.setProperty("--others", String(others.length));
  byId("seats").style.setProperty("--half", String(Math.ceil(others.length / (others.length > 4 ? 2 : 1))));
  fill(byId("seats"), ...others.map((other) => seatNode("li", night, view, party, other)));
  fill(byId("badges"), ...view.badges.map(pill));
  byId("middle").classList.toggle("lanes", view.lanes.length > 0);
  byId("middle").style.setProperty("--spots", String(view.spots.length));
  // A watcher sees lanes from the first seat.
  const near = view.seat ?? 0;
  const colours = [(near + 1) % view.seats.length, near].map((seat) => colourOf(party, seated(party, seat)));
  const spots = view.spots.map((spot) => spotNode(night, spot));
  fill(byId("middle"), ...spots, ...view.lanes.map((lane) => laneNode(lane, colours)));
  fill(byId("recent"), ...night.log.slice(-RECENT_LINES).map((line) => make("p", {}, rich(line))));
}

/**
 * A name over a portrait and the cards in front of it or, with none, its badges or the backs of its hand.
 * @param {"li" | "div"} tag
 * @param {Night} night
 * @param {View} view
 * @param {Party} party
 * @param {number} number
 */
export function seatNode(tag, night, view, party, number) {
  const [seat, person] = [view.seats[number], seated(party, number)];
  const acting = (view.to_act === number || night.choosing.includes(number)) && !view.results;
  const rows = seat.rows.filter(
    (row) => row.cards.length && row.pile !== view.held && row.pile !== view.turn.arrange?.pile,
  );
  const shown = Math.min(seat.count, MOST_BACKS);
  const fan = Array.from({ length: shown }, (_, index) => picture(null, { "--at": index - (shown - 1) / 2 }));
  const lying = rows.map((row) =>
    make("div", { "data-pile": row.pile }, spoken(row.label), ...row.cards.map((card) => picture(card))),
  );
  const said = [acting && word("to_play"), seat.holding, person.missing && person.status];
  return make(
    tag,
    {
      class: acting ? "seat acting" : "seat",
      "data-seat": number,
      "data-person": person.id,
      "--colour": colourOf(party, person),
    },
    make("bdi", {}, person.name),
    spoken(said.filter(Boolean).join(", ")),
    make(
      "div",
      { class: "holder", "data-pile": `hand${number}`, "aria-hidden": "true" },
      face(party, person),
      make("b", {}, String(seat.count)),
    ),
    rows.length > 0 && make("div", { class: "rows" }, ...lying),
    !rows.length && !seat.badges.length && make("div", { class: "backs", "aria-hidden": "true" }, ...fan),
    seat.badges.length > 0 && make("div", { class: "marks" }, ...seat.badges.map(pill)),
  );
}

/**
 * It follows the pile, and closes when that is gone.
 * @param {Night} night
 * @param {string} pile
 */
function showPile(night, pile) {
  showSheet("pile", () => {
    const cards = (night.atTable && night.view?.piles[pile]) || [];
    const spread = make("div", { class: "spread" }, ...cards.map((card) => picture(card)));
    return cards.length ? [word("pile"), make("p", {}, word("top_last")), spread] : null;
  });
}

/**
 * @param {Night} night
 * @param {Spot} spot
 */
function spotNode(night, { pile, label, icon: mark, cards, spread, browsable }) {
  const look = { class: "count", "aria-haspopup": "dialog" };
  const count =
    browsable && night.party?.browse && cards.length
      ? button(look, () => showPile(night, pile), icon("eye"), label)
      : make("span", { class: "count" }, label);
  const lying = cards.length - spread;
  const pictures = cards.map((card, index) => {
    if (index >= lying)
      return picture(card, {
        "--at": (index - lying - (spread - 1) / 2) * Math.min(1, 2.4 / Math.max(1, spread - 1)),
      });
    const turn = card ? ((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 3) % 19) - 9 : 0;
    return picture(card, { "--turn": `${turn}deg`, "--depth": card ? 0 : index, "aria-hidden": "true" });
  });
  return make("div", { class: "spot", "data-pile": pile }, count, icon(mark), ...pictures);
}

/**
 * @param {Lane} lane
 * @param {string[]} colours Of the far side and the near one.
 */
function laneNode({ pile, label, marker, sides }, colours) {
  const [far, near] = sides.map(({ label, total, cards, hidden, won }, side) =>
    make(
      "div",
      { class: won ? "side won" : "side", "--colour": colours[side] },
      spoken(label),
      make("b", { class: "total", "aria-hidden": "true" }, won && icon("trophy"), total),
      make(
        "div",
        { class: "laid-out", "--count": cards.length },
        ...cards.map((card, index) => {
          const secret = card && hidden && index === cards.length - 1;
          const node = picture(card, { "--at": index - (cards.length - 1) / 2 });
          if (secret) node.append(make("span", { class: "secret" }, icon("eye-off")));
          if (secret) node.setAttribute("aria-label", `${cardName(card)}, ${word("lies_down")}`);
          return node;
        }),
      ),
    ),
  );
  const name = make("h3", {}, picture(marker, { "aria-hidden": "true" }), make("span", {}, label));
  return make("div", { class: "lane", "data-pile": pile }, name, far, near);
}
