// The page's own labels, which the host gives in every language that it has.

import { recall, remember } from "./memory.js";

/** @type {Record<string, Words>} */
export const languages = await (await fetch("/words.json")).json();

const wanted = [recall("language", ""), ...navigator.languages.map((tag) => tag.slice(0, 2))];
export let language = wanted.find((code) => code in languages) ?? "en";

/** @param {string} code */
export function speak(code) {
  language = code;
  remember("language", code);
}

/** @param {string} key */
export const word = (key) => languages[language].labels[key];

/** @param {Face} card */
export const cardName = (card) => languages[language].cards[card ?? ""] ?? word("face_down");

export const CARD_LABEL = /((?:10|[2-9JQKA])?[♣♦♥♠])/;

/**
 * Words as a screen reader should say them. A suit's sign is silent in a sentence that names the suit.
 * @param {string} text
 */
export const aloud = (text, sentence = text) =>
  text.replace(new RegExp(CARD_LABEL, "g"), (label) => {
    const name = languages[language].cards[label];
    return sentence.toLowerCase().includes(`${label} ${name}`.toLowerCase()) ? "" : name;
  });

export function labelPage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
}
