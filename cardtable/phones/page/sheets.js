// What slides up over the table: a question, the rules, the log, the menu and the results.

import { button, byId, fill, icon, make, picture, rich, spoken } from "./dom.js";
import { recall } from "./memory.js";
import { language, languages, word } from "./words.js";

/** @typedef {import("./main.js").Table} Table */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** A sheet that appears under a finger must not be answered by that finger's next tap. */
const GUARD = 300;
let opened = 0;

sheet.addEventListener(
  "click",
  (event) => {
    if (event.detail > 0 && event.timeStamp - opened < GUARD) event.stopPropagation();
    else if (event.target === sheet) sheet.close();
  },
  { capture: true },
);

export const showing = () => (sheet.open ? sheet.dataset.kind : "");
export const closeSheet = () => sheet.close();

/**
 * @param {string} kind
 * @param {string} heading
 * @param {import("./dom.js").Child[]} children
 */
function show(kind, heading, ...children) {
  const again = showing() === kind;
  const close = button(
    { id: "close", class: "round", "aria-label": word(kind === "question" ? "cancel" : "close") },
    closeSheet,
    icon("close"),
  );
  const title = make("h2", { id: "sheet-heading", tabindex: -1 }, rich(heading));
  sheet.dataset.kind = kind;
  fill(
    sheet,
    make(
      "div",
      { class: "panel" },
      title,
      make("div", { class: "body", tabindex: kind === "rules" || kind === "log" ? 0 : false }, ...children),
      close,
    ),
  );
  if (again) return;
  opened = performance.now();
  if (!sheet.open) sheet.showModal();
  (kind === "question" ? sheet.querySelector("button") : title)?.focus();
}

/**
 * @param {Choice[]} choices
 * @param {(index: number) => void} choose
 */
export function ask(choices, choose) {
  const buttons = choices.map(({ label, card }, index) => {
    const answer = () => {
      sheet.close();
      choose(index);
    };
    const look = card ? "pictured" : choices.length === 1 ? "primary" : "ivory";
    return button({ class: look }, answer, card ? picture(card) : rich(label));
  });
  const longest = Math.max(...choices.map(({ label, card }) => (card ? 0 : label.length)));
  const across = Math.min(
    choices.length,
    longest > 16 ? 1 : longest > 7 || choices.length === 4 ? 2 : choices.length > 8 ? 5 : 4,
  );
  show("question", choices[0].question, make("div", { class: "choices", "--across": across }, ...buttons));
}

/** @param {Rules} rules */
export function showRules({ sections }) {
  /** @type {Record<string, () => HTMLElement | null>} */
  const signs = {
    ">": () => icon("right"),
    x: () => icon("close"),
    "|": () => make("span", { class: "gap" }),
    "??": () => picture(null),
  };
  const parts = sections.map(({ heading, text, picture: cards }) =>
    make(
      "section",
      {},
      make("h3", {}, rich(heading)),
      cards &&
        make(
          "div",
          { class: "example" },
          ...cards.split(" ").map((each) => (each in signs ? signs[each]() : picture(each))),
        ),
      make("p", {}, rich(text)),
    ),
  );
  show("rules", word("rules"), ...parts);
}

/** @param {string[]} log */
export function showLog(log) {
  const lines = [...log].reverse().map((line) => make("li", {}, rich(line)));
  show(
    "log",
    word("log"),
    lines.length ? make("ol", { reversed: true }, ...lines) : make("p", {}, word("no_log")),
  );
}

/** @param {(code: string) => void} choose */
export function languageSwitch(choose) {
  const buttons = Object.entries(languages).map(([code, { name }]) =>
    button(
      { id: `speak-${code}`, lang: code, "aria-pressed": String(code === language) },
      () => choose(code),
      name,
    ),
  );
  return make("div", { class: "switch", role: "group", "aria-label": word("language") }, ...buttons);
}

/**
 * @param {Table} table
 * @param {{speak: (code: string) => void, recolour: () => void, concede: () => void}} actions
 */
export function showMenu({ view, company }, { speak, recolour, concede }) {
  const coloured = recall("four-colour", false);
  const confirm = () =>
    ask([{ question: word("concede_question"), label: word("concede"), card: "", pile: "" }], concede);
  show(
    "menu",
    company.look.title,
    languageSwitch(speak),
    button(
      { id: "colours", "aria-pressed": String(coloured) },
      recolour,
      icon(coloured ? "check" : "diamond"),
      word("four_colour"),
    ),
    view.can_concede && button({ id: "concede" }, confirm, icon("flag"), word("concede")),
    company.notice && make("p", { class: "problem" }, company.notice),
    make("p", {}, word("help")),
  );
}

/** @param {Table} table */
export function showResults({ view, company, link }) {
  const results = view.results;
  if (!results) return;
  const rows = results.rows.map(({ seat, place, fate, score, first }) =>
    make(
      "li",
      { class: first ? "first" : "" },
      make("b", {}, place),
      icon(first ? "trophy" : company.people[seat].icon),
      make("bdi", {}, company.people[seat].name),
      make("small", {}, fate),
      make("b", {}, spoken(results.scoring), " ", score),
    ),
  );
  const { asked, line } = company.rematch;
  const again = { id: "rematch", class: asked ? "" : "primary", "aria-pressed": String(asked) };
  show(
    "results",
    results.headline,
    ...results.lines.map((text) => make("p", {}, rich(text))),
    make("p", { class: "caption", "aria-hidden": "true" }, results.scoring),
    make("ol", {}, ...rows),
    button(again, () => link.send({ type: "rematch" }), icon(asked ? "check" : "replay"), results.again),
    make("p", { role: "status" }, line),
  );
}
