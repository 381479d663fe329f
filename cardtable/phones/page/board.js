// The public table, small: the other seats, the piles or lanes in the middle, and what is in force.

import { byId, fill, icon, make, picture, pill, rich, spoken } from "./dom.js";
import { word } from "./words.js";

const MOST_BACKS = 7;
const RECENT_LINES = 3;

/** @param {import("./main.js").Table} table */
export function drawBoard({ view, company, seat, log }) {
  const others = view.seats.slice(1).map((_, step) => (seat + 1 + step) % view.seats.length);
  const across = others.length <= 4 ? others.length : Math.ceil(others.length / 2);
  byId("board").dataset.others = String(others.length);
  byId("seats").style.setProperty("--across", String(across));
  fill(byId("seats"), ...others.map((other) => seatNode("li", view, company, other)));
  fill(byId("badges"), ...view.badges.map(pill));
  byId("middle").classList.toggle("lanes", view.lanes.length > 0);
  byId("middle").style.setProperty("--spots", String(view.spots.length));
  fill(byId("middle"), ...view.spots.map(spotNode), ...view.lanes.map(laneNode));
  fill(byId("recent"), ...log.slice(-RECENT_LINES).map((line) => make("p", {}, rich(line))));
}

/**
 * @param {"li" | "div"} tag
 * @param {View} view
 * @param {Company} company
 * @param {number} number
 */
export function seatNode(tag, view, company, number) {
  const [seat, person] = [view.seats[number], company.people[number]];
  const acting = view.to_act === number && !view.results;
  const shown = Math.min(seat.count, MOST_BACKS);
  const fan = Array.from({ length: shown }, (_, index) => picture(null, { "--at": index - (shown - 1) / 2 }));
  const rows = seat.rows.filter(
    (row) => row.cards.length && row.pile !== view.held && row.pile !== view.turn.arrange?.pile,
  );
  const missing = person.missing ? [{ text: person.status, icon: "", alarm: true }] : [];
  return make(
    tag,
    { class: `seat${acting ? " acting" : ""}${seat.rows.length ? " laid" : ""}`, "data-seat": number },
    make("div", { class: "backs", "aria-hidden": "true" }, ...fan),
    make(
      "div",
      { class: "plate", "data-pile": `hand${number}` },
      icon(acting ? "play" : person.icon),
      make("bdi", {}, person.name),
      spoken([acting && word("to_play"), seat.holding].filter(Boolean).join(", ")),
      make("b", { "aria-hidden": "true" }, String(seat.count)),
    ),
    seat.rows.length > 0 &&
      make(
        "div",
        { class: "rows" },
        ...rows.map((row) =>
          make(
            "div",
            { "data-pile": row.pile },
            spoken(row.label),
            ...row.cards.map((card) => picture(card)),
          ),
        ),
      ),
    make("div", { class: "marks" }, ...[...missing, ...seat.badges].map(pill)),
  );
}

/** @param {Spot} spot */
function spotNode({ pile, label, icon: mark, cards, spread }) {
  const lying = cards.length - spread;
  const pictures = cards.map((card, index) => {
    if (index >= lying)
      return picture(card, {
        "--at": (index - lying - (spread - 1) / 2) * Math.min(1, 2.4 / Math.max(1, spread - 1)),
      });
    const turn = card ? ((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 3) % 19) - 9 : 0;
    return picture(card, { "--turn": `${turn}deg`, "--depth": card ? 0 : index, "aria-hidden": "true" });
  });
  return make(
    "div",
    { class: "spot", "data-pile": pile },
    make("span", { class: "count" }, label),
    icon(mark),
    ...pictures,
  );
}

/** @param {Lane} lane */
function laneNode({ pile, label, marker, sides }) {
  const [far, near] = sides.map(({ label, total, cards, hidden, won }) =>
    make(
      "div",
      { class: won ? "side won" : "side" },
      spoken(label),
      make("b", { class: "total", "aria-hidden": "true" }, won && icon("trophy"), total),
      make(
        "div",
        { class: "laid-out", "--count": cards.length },
        ...cards.map((card, index) => {
          const secret = card && hidden && index === cards.length - 1;
          const node = picture(card, { "--at": index - (cards.length - 1) / 2 });
          if (secret) node.append(make("span", { class: "secret" }, icon("eye-off")));
          return node;
        }),
      ),
    ),
  );
  const name = make("h3", {}, picture(marker, { "aria-hidden": "true" }), make("span", {}, label));
  return make("div", { class: "lane", "data-pile": pile }, name, far, near);
}
