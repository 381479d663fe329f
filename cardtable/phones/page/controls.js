// The player's half of the table: the prompt, how each card stands, and the buttons under the thumb.

import { seatNode } from "./board.js";
import { button, byId, fill, icon, make, rich } from "./dom.js";
import { face, me } from "./people.js";
import { cardName, word } from "./words.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * @param {Player} player
 * @param {View} view
 * @param {Party} party
 */
export function drawControls(player, view, party) {
  drawPrompt(player, view);
  drawExtras(player, view);
  drawBar(player, view, party);
  markCards(player, view);
  player.hand.lay();
  const inviting = player.targets.length
    ? player.targets.map((each) => each.pile)
    : [player.ready.length && !view.turn.arrange && view.turn.onto];
  for (const node of byId("middle").querySelectorAll("[data-pile]")) {
    node.classList.toggle("inviting", inviting.includes(node.getAttribute("data-pile") ?? ""));
  }
  // The button that was pressed has gone, and a keyboard or a screen reader must not be left with nothing.
  if (document.activeElement === document.body) {
    const card = player.hand.cards.find((held) => held.node.tabIndex === 0);
    (card?.node ?? byId("prompt")).focus({ preventScroll: true });
  }
}

/**
 * Whether the host holds just the choice that lies in the tray.
 * @param {Player} player
 * @param {View} view
 */
const chosenEarly = (player, view) => player.ready.some((offer) => offer.move === view.early);

/**
 * @param {Player} player
 * @param {View} view
 */
function drawPrompt(player, view) {
  const { link, log } = player.night;
  const stuck = player.waiting && !link.seated && word("move_waits");
  const remark = stuck || player.remark || (chosenEarly(player, view) && word("others_choose"));
  const text = remark || view.prompt.text;
  const latest =
    !view.results && log.length > 0 && make("span", { class: "latest" }, rich(log[log.length - 1]));
  byId("prompt").classList.toggle("refused", Boolean(stuck || (player.remark && player.refused)));
  const heading = !remark && make("strong", {}, view.prompt.heading);
  fill(byId("prompt"), make("span", {}, heading, " ", text ? rich(text) : latest));
}

/**
 * @param {Player} player
 * @param {View} view
 */
function drawExtras(player, { turn, number }) {
  // Once a game has used the row it keeps its height, so that the piles do not jump from turn to turn.
  const used = turn.actions.some((action) => !action.main);
  if (used || number === 0) byId("extras").classList.toggle("used", used);
  const call = { id: "call", "aria-pressed": String(player.calling) };
  fill(
    byId("extras"),
    turn.call && button(call, () => player.toggleCall(), icon(player.calling ? "check" : "star"), turn.call),
    ...turn.actions
      .filter((action) => !action.main)
      .map(({ offers, icon: mark, label }) =>
        button(
          { id: `do-${offers[0].move.replaceAll(" ", "-")}` },
          () => player.pursue(offers, 0),
          icon(mark),
          label,
        ),
      ),
  );
}

/**
 * @param {Player} player
 * @param {View} view
 * @param {Party} party
 */
function drawBar(player, view, party) {
  const { hand, targets } = player;
  byId("bar").classList.toggle("wide", targets.length > 0 || view.seat === null);
  if (targets.length) {
    const places = targets.map((each) =>
      button({ id: `to-${each.pile}`, class: "primary" }, each.go, each.label),
    );
    return fill(byId("bar"), ...places);
  }
  const sort = () => {
    hand.sortAgain();
    player.draw();
  };
  const sorting = word(hand.arranged ? "sort" : hand.order === "rank" ? "by_suit" : "by_rank");
  const main = view.turn.actions.find((action) => action.main);
  const fallback = { id: "fallback", class: view.turn.offers.length ? "corner" : "corner primary" };
  fill(
    byId("bar"),
    hand.cards.length > 1 && button({ id: "sort", class: "corner" }, sort, icon("sort-up"), sorting),
    centre(player, view, party),
    main && button(fallback, () => player.pursue(main.offers, 0), icon(main.icon), main.label),
  );
}

/**
 * @param {Player} player
 * @param {View} view
 * @param {Party} party
 */
function centre(player, view, party) {
  const { arrange, confirm } = view.turn;
  if (party.phase !== "playing") {
    const show = () => player.night.turnTo(false);
    return button({ id: "results", class: "primary" }, show, icon("trophy"), word("results"));
  }
  if (view.seat === null) {
    return make("p", { class: "watching", "data-person": party.you }, face(party, me(party)), party.status);
  }
  if (!arrange && !player.hand.selected.length) return seatNode("div", player.night, view, party, view.seat);
  // It is never `disabled`, so that a press can be told why not.
  const idle = !player.ready.length || chosenEarly(player, view);
  const attributes = { id: "confirm", class: "primary", "aria-disabled": String(idle) };
  const press = () => chosenEarly(player, view) || player.confirm();
  return button(attributes, press, icon(arrange ? "check" : "play"), confirm);
}

/**
 * @param {Player} player
 * @param {View} view
 */
function markCards(player, view) {
  const { hand, laid } = player;
  const asked = view.turn.offers.length > 0 || Object.keys(view.turn.refusals).length > 0;
  const stop =
    hand.cards.find((held) => held.node === document.activeElement) ??
    hand.cards.find((held) => player.leads(held)) ??
    hand.cards[0];
  for (const [index, held] of hand.cards.entries()) {
    const place = laid.indexOf(held);
    const fits = place >= 0 || player.leads(held) || player.joins(held);
    const dim = asked && !view.turn.arrange && !fits && !player.waiting;
    const name = held.card.startsWith("?") ? `${word("face_down")} ${index + 1}` : cardName(held.card);
    const words = [name, held.staged && view.turn.arrange?.label, dim && word("no_fit")];
    held.node.setAttribute("aria-label", words.filter(Boolean).join(", "));
    held.node.setAttribute("aria-pressed", String(place >= 0));
    held.node.title = view.notes[held.card] ?? "";
    held.node.tabIndex = held === stop ? 0 : -1;
    held.node.classList.toggle("dim", dim);
    held.node.classList.toggle("staged", held.staged);
    held.node.dataset.order = place >= 0 && laid.length > 1 ? String(place + 1) : "";
  }
}
