// The player's half of the table: the prompt, how each card stands, and the buttons under the thumb.

import { seatNode } from "./board.js";
import { button, byId, fill, icon, make, rich } from "./dom.js";
import { showResults } from "./sheets.js";
import { cardName, word } from "./words.js";

/** @typedef {import("./player.js").Player} Player */

/**
 * @param {Player} player
 * @param {import("./main.js").Table} table
 */
export function drawControls(player, table) {
  const { view, seat } = table;
  const mine = view.to_act === seat && !view.results;
  document.body.classList.toggle("my-turn", mine);
  drawPrompt(player, table);
  drawExtras(player, view);
  drawBar(player, table);
  markCards(player, view);
  player.hand.lay();
  const inviting = player.targets.length
    ? player.targets.map((each) => each.pile)
    : [player.ready.length && !view.turn.arrange && view.turn.onto];
  for (const node of byId("middle").querySelectorAll("[data-pile]")) {
    node.classList.toggle("inviting", inviting.includes(node.getAttribute("data-pile") ?? ""));
  }
  // The button that was pressed has gone, and a keyboard or a screen reader must not be left with nothing.
  if (document.activeElement?.matches("body, #door *")) {
    const card = player.hand.cards.find((held) => held.node.tabIndex === 0);
    (card?.node ?? byId("prompt")).focus({ preventScroll: true });
  }
}

/**
 * @param {Player} player
 * @param {import("./main.js").Table} table
 */
function drawPrompt({ remark, refused }, { view: { prompt, results }, log }) {
  const text = remark || prompt.text;
  const latest = !results && log.length > 0 && make("span", { class: "latest" }, rich(log[log.length - 1]));
  byId("prompt").classList.toggle("refused", Boolean(remark) && refused);
  fill(byId("prompt"), !remark && make("strong", {}, prompt.heading), " ", text ? rich(text) : latest);
}

/**
 * @param {Player} player
 * @param {View} view
 */
function drawExtras(player, { turn, number }) {
  // Once a game has used the row it keeps its height, so that the piles do not jump from turn to turn.
  const used = turn.actions.some((action) => !action.main);
  if (used || number === 0) byId("extras").classList.toggle("used", used);
  const toggle = () => {
    player.calling = !player.calling;
    player.draw();
  };
  fill(
    byId("extras"),
    turn.call &&
      button(
        { id: "call", "aria-pressed": String(player.calling) },
        toggle,
        icon(player.calling ? "check" : "star"),
        turn.call,
      ),
    ...turn.actions.map(
      (action, index) =>
        !action.main &&
        button(
          { id: `action-${index}` },
          () => player.pursue(action.offers, 0),
          icon(action.icon),
          action.label,
        ),
    ),
  );
}

/**
 * @param {Player} player
 * @param {import("./main.js").Table} table
 */
function drawBar(player, table) {
  const { view, company, seat } = table;
  const { hand, targets } = player;
  const sort = () => {
    hand.sortAgain();
    player.draw();
  };
  const sorting = word(hand.arranged ? "sort" : hand.order === "rank" ? "by_suit" : "by_rank");
  fill(
    byId("left"),
    !targets.length &&
      hand.cards.length > 1 &&
      button({ id: "sort", class: "corner" }, sort, icon("sort-up"), sorting),
  );

  const main = view.turn.actions.find((action) => action.main);
  const forced = main && !view.turn.offers.length;
  fill(
    byId("right"),
    main &&
      button(
        { id: "fallback", class: forced ? "corner primary" : "corner" },
        () => player.pursue(main.offers, 0),
        icon(main.icon),
        main.label,
      ),
  );

  const choosing = view.turn.arrange || hand.selected.length > 0;
  const confirm = { id: "confirm", class: "primary", disabled: !player.ready.length };
  byId("bar").classList.toggle("wide", targets.length > 0);
  if (view.results)
    fill(
      byId("centre"),
      button({ id: "results", class: "primary" }, () => showResults(table), icon("trophy"), word("results")),
    );
  else if (targets.length)
    fill(
      byId("centre"),
      ...targets.map((each) => button({ id: `to-${each.pile}`, class: "primary" }, each.go, each.label)),
    );
  else if (choosing)
    fill(
      byId("centre"),
      button(confirm, () => player.confirm(), icon(view.turn.arrange ? "check" : "play"), view.turn.confirm),
    );
  else fill(byId("centre"), seatNode("div", view, company, seat));
}

/**
 * @param {Player} player
 * @param {View} view
 */
function markCards(player, view) {
  const { cards, selected } = player.hand;
  const asked = view.turn.offers.length > 0 || Object.keys(view.turn.refusals).length > 0;
  const stop =
    cards.find((held) => held.node === document.activeElement) ??
    cards.find((held) => player.leads(held)) ??
    cards[0];
  for (const held of cards) {
    const place = selected.indexOf(held);
    const fits = place >= 0 || player.leads(held) || player.joins(held);
    const dim = asked && !view.turn.arrange && !fits && !player.link.pending;
    const name = [cardName(held.card), held.staged && view.turn.arrange?.label, dim && word("no_fit")];
    held.node.setAttribute("aria-label", name.filter(Boolean).join(", "));
    held.node.setAttribute("aria-pressed", String(place >= 0));
    held.node.title = view.notes[held.card] ?? "";
    held.node.tabIndex = held === stop ? 0 : -1;
    held.node.classList.toggle("dim", dim);
    held.node.dataset.order = place >= 0 && selected.length > 1 ? String(place + 1) : "";
  }
}
