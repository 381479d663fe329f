// What slides up over the screen. A sheet is drawn afresh with all else, and stays until it has nothing to show.

import { button, byId, fill, icon, make, picture, rich } from "./dom.js";
import { word } from "./words.js";

/** @typedef {() => [heading: string, ...children: import("./dom.js").Child[]] | null} Content */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {Content} */
let content = () => null;

/** A question that is timed cannot be put off. */
const pressing = () => sheet.querySelector(".countdown") !== null;
sheet.addEventListener("click", ({ target }) => target === sheet && !pressing() && sheet.close());
sheet.addEventListener("cancel", (event) => pressing() && event.preventDefault());

export const showing = () => (sheet.open ? sheet.dataset.kind : "");
export const closeSheet = () => sheet.close();

/**
 * @param {string} kind
 * @param {Content} wanted
 */
export function showSheet(kind, wanted) {
  content = wanted;
  sheet.dataset.kind = kind;
  fill(sheet);
  if (!sheet.open) sheet.showModal();
  drawSheet();
  sheet.querySelector(kind === "question" ? "button" : "h2")?.focus();
}

export function drawSheet() {
  const kind = showing();
  if (!kind) return;
  const [heading, ...children] = content() ?? [];
  if (heading === undefined) return closeSheet();
  const close = { id: "close", class: "round", "aria-label": word(kind === "question" ? "cancel" : "close") };
  fill(
    sheet,
    make(
      "div",
      { class: "panel" },
      make("h2", { id: "sheet-heading", tabindex: -1 }, rich(heading)),
      make(
        "div",
        { class: "body", tabindex: ["rules", "log", "scores", "pile"].includes(kind) && 0 },
        ...children,
      ),
      button(close, closeSheet, icon("close")),
    ),
  );
}

/**
 * @param {{question: string, label: string, card?: string, caption?: string, seconds?: number}[]} choices
 * @param {(index: number) => void} choose
 * @param {() => boolean} stands Whether the question still has a meaning.
 */
export function ask(choices, choose, stands) {
  const longest = Math.max(...choices.map(({ label, card }) => (card ? 0 : label.length)));
  const across = Math.min(
    choices.length,
    longest > 16 ? 1 : longest > 7 || choices.length === 4 ? 2 : choices.length > 8 ? 5 : 4,
  );
  const buttons = () =>
    choices.map(({ label, card, caption }, index) => {
      const answer = () => {
        closeSheet();
        choose(index);
      };
      const look = card ? "pictured" : choices.length === 1 ? "primary" : "ivory";
      return button(
        { class: look },
        answer,
        card ? picture(card) : rich(label, `${label} ${caption}`),
        caption && make("small", {}, " ", caption),
      );
    });
  const [{ question, seconds }] = choices;
  const countdown = () => (seconds ? make("div", { class: "countdown", "--seconds": `${seconds}s` }) : null);
  const answers = () => make("div", { class: "choices", "--across": across }, ...buttons());
  showSheet("question", () => (stands() ? [question, answers(), countdown()] : null));
}
