// The row at the top, and what its buttons open: the menu, the rules, the scores, the log and the reactions.

import { button, byId, fill, icon, make, picture, rich, sign } from "./dom.js";
import { showMenu } from "./menu.js";
import { me } from "./people.js";
import { eveningPanel, matchPanel } from "./scores.js";
import { closeSheet, showSheet } from "./sheets.js";
import { word } from "./words.js";

/** @typedef {import("./night.js").Night} Night */

/**
 * @param {Night} night
 * @param {Party} party
 */
export function drawHeader(night, party) {
  /** @type {(id: string, picture: string, show: (night: Night) => void) => HTMLElement} */
  const round = (id, picture, show) =>
    button({ id, class: "round", "aria-label": word(id) }, () => show(night), icon(picture));
  const { atTable } = night;
  const title = make("span", {}, atTable ? party.look.title : word("card_night"));
  const standing = party.match?.progress ?? `${word("tonight")}: ${me(party).points}`;
  const score = make("small", {}, icon("trophy"), make("span", {}, standing));
  const lookBack =
    party.phase === "between" && night.view?.results
      ? round("see_table", "eye", () => night.turnTo(true))
      : make("span", { class: "round" });
  const scored = atTable && (party.match || party.games > 0);
  fill(
    byId("top"),
    round("menu", "menu", showMenu),
    round("rules", "rules", showRules),
    make("h1", {}, scored ? button({ id: "scores" }, () => showScores(night), title, " ", score) : title),
    atTable ? round("log", "log", showLog) : lookBack,
    round("react", "smile", showReactions),
  );
}

/** @param {Night} night */
function showRules(night) {
  night.request("rules");
  if (night.link.seated || night.rules)
    showSheet("rules", () => [word("rules"), ...(night.rules?.sections ?? []).map(rulesSection)]);
}

/** @param {Rules["sections"][0]} section */
function rulesSection({ heading, text, picture: cards }) {
  /** @type {Record<string, () => HTMLElement>} */
  const signs = {
    ">": () => sign("right", word("sign_then")),
    x: () => sign("close", word("sign_never")),
    "|": () => make("span", { class: "gap" }),
    "??": () => picture(null, { role: "img", "aria-label": word("face_down") }),
  };
  const example = cards ? cards.split(" ").map((each) => signs[each]?.() ?? picture(each)) : [];
  return make(
    "section",
    {},
    make("h3", {}, rich(heading)),
    cards && make("div", { class: "example" }, ...example),
    make("p", {}, rich(text)),
  );
}

/** @param {Night} night */
function showScores(night) {
  showSheet(
    "scores",
    () => night.party && [word("scores"), matchPanel(night.party), eveningPanel(night.party)],
  );
}

/** @param {Night} night */
function showLog(night) {
  showSheet("log", () => {
    const lines = night.log.map((line) => make("li", {}, rich(line))).reverse();
    return [
      word("log"),
      lines.length ? make("ol", { reversed: true }, ...lines) : make("p", {}, word("no_log")),
    ];
  });
}

/** @param {Night} night */
function showReactions(night) {
  showSheet("react", () => {
    const buttons = (night.party?.reactions ?? []).map(({ id, icon: mark, label }) => {
      const send = () => {
        closeSheet();
        night.request("react", { reaction: id });
      };
      return button({ id: `react-${id}`, class: "ivory" }, send, icon(mark), label);
    });
    return [word("react"), make("div", { class: "choices", "--across": 3 }, ...buttons)];
  });
}
