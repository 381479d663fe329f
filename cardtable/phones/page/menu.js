// The menu: this device's own settings, and the ways out of a game or the night.

import { chime } from "./chime.js";
import { button, icon, make } from "./dom.js";
import { recall, remember } from "./memory.js";
import { face, lookPicker, me } from "./people.js";
import { ask, showSheet } from "./sheets.js";
import { language, languages, speak, word } from "./words.js";

/** @typedef {import("./night.js").Night} Night */

/**
 * @param {Night} night
 * @param {string} place Keeps the ids of two switches apart.
 */
export function languageSwitch(night, place) {
  const buttons = Object.entries(languages).map(([code, { name }]) => {
    const choose = () => {
      speak(code);
      if (night.link.seated) night.request("language", { language });
      night.draw();
    };
    return button(
      { id: `${place}-${code}`, lang: code, "aria-pressed": String(code === language) },
      choose,
      name,
    );
  });
  return make("div", { class: "switch", role: "group", "aria-label": word("language") }, ...buttons);
}

/** @param {Night} night */
export function toggleSound(night) {
  remember("muted", !recall("muted", false));
  if (!recall("muted", false)) chime();
  night.draw();
}

/**
 * @param {string} id
 * @param {boolean} on
 * @param {() => void} change
 */
const setting = (id, on, change) =>
  button({ id, class: "setting", role: "switch", "aria-checked": String(on) }, change, word(id));

/** @param {Night} night */
export function showMenu(night) {
  /** @type {(id: string, key: string, otherwise: boolean) => HTMLElement} */
  const kept = (id, key, otherwise) =>
    setting(id, recall(key, otherwise), () => {
      remember(key, !recall(key, otherwise));
      night.draw();
    });
  const showLook = () =>
    showSheet("look", () => night.party && [word("your_look"), lookPicker(night, night.party)]);
  showSheet("menu", () => {
    const { party, view } = night;
    if (!party) return null;
    const mine = me(party);
    return [
      mine.name,
      button({ id: "change-look" }, showLook, face(party, mine), word("your_look")),
      languageSwitch(night, "menu"),
      setting("sound", !recall("muted", false), () => toggleSound(night)),
      "vibrate" in navigator && kept("vibrate", "vibrate", true),
      kept("stay_awake", "awake", true),
      kept("four_colour", "four-colour", false),
      setting("deal_me_in", mine.playing, () => night.request("sit", { playing: !mine.playing })),
      make(
        "div",
        { class: "switch" },
        view?.can_concede && button({ id: "concede" }, () => concede(night), icon("flag"), word("concede")),
        button({ id: "leave" }, () => leave(night), icon("back"), word("leave")),
      ),
      party.notice && make("p", { class: "problem" }, party.notice),
      make("p", {}, word("help")),
    ];
  });
}

/** @param {Night} night */
function concede(night) {
  const game = night.view?.game;
  ask(
    [{ question: word("concede_question"), label: word("concede") }],
    () => night.request("concede", { game }),
    () => night.view?.game === game && Boolean(night.view?.can_concede),
  );
}

/** @param {Night} night */
function leave(night) {
  ask(
    [{ question: word("leave_question"), label: word("leave") }],
    () => night.request("leave"),
    () => true,
  );
}
