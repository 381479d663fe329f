// Joins the parts: what the host says becomes the door or the table.

import { drawBoard } from "./board.js";
import { chime } from "./chime.js";
import { drawControls } from "./controls.js";
import { announce, button, byId, fill, icon, make } from "./dom.js";
import { showDoor, showPause, showWaiting } from "./door.js";
import { deal, fly, flying, land, placeOf, shout } from "./flights.js";
import { watchHand } from "./gestures.js";
import { Hand } from "./hand.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { Player } from "./player.js";
import { closeSheet, showing, showLog, showMenu, showResults, showRules } from "./sheets.js";
import { labelPage, language, speak, word } from "./words.js";

/** @typedef {{view: View, company: Company, seat: number, log: string[], link: Link}} Table */

const LAST_LOOK = 1200;

const link = new Link(hear, report);
const hand = new Hand();
const player = new Player(hand, link, () => table && drawControls(player, table));
/** @type {Table | null} */
let table = null;
/** @type {Company | null} */
let company = null;
let seat = 0;
let closed = false;
/** Draws whatever stands in for the table, for a change of language. */
let redoor = () => {};

/** @param {Message} message */
function hear(message) {
  if (message.type === "seated") seat = message.seat;
  else if (message.type === "company") meet(message);
  else if (message.type === "view") see(message);
  else if (message.type === "rules") showRules(message);
  else if (message.type === "closed") closed = true;
  else if (message.type === "refused") refused(message);
}

/** @param {boolean} connected */
function report(connected) {
  closed &&= !connected;
  if (!connected && !link.wanted) return knock(word("unreachable"));
  const text = connected ? "" : word(closed ? "closed" : "reconnecting");
  if (byId("notice").textContent !== text) fill(byId("notice"), text && make("p", {}, icon("wait"), text));
}

/** @param {() => void} draw */
function leaveTable(draw) {
  land();
  closeSheet();
  table = null;
  document.body.classList.remove("my-turn");
  redoor = draw;
  draw();
}

/** @param {string} problem */
function knock(problem) {
  fill(byId("notice"));
  leaveTable(() => showDoor(problem, (code, name) => link.join(code, name), changeLanguage));
}

/** @param {Refused} refusal */
function refused({ reason, because }) {
  if (because === "replaced") leaveTable(() => showPause(reason, () => link.resume(), changeLanguage));
  else if (!link.seated) knock(because === "unknown" && !table ? "" : reason);
  else player.tell(reason, true);
}

/** @param {Company} news */
function meet(news) {
  company = news;
  const { cloth, back, title } = news.look;
  const plain = typeof cloth !== "string";
  document.title = title;
  document.body.dataset.back = back;
  document.body.style.setProperty("--felt", plain ? `rgb(${cloth.join(" ")})` : "");
  document.body.style.setProperty("--backdrop", plain ? "" : `url(/backdrops/${cloth}.svg)`);
  if (news.waiting) {
    redoor = () => showWaiting(news, changeLanguage, readRules);
    if (table) leaveTable(redoor);
    else redoor();
  } else if (table) {
    table.company = news;
    if (!flying()) draw();
  }
}

/** @param {View} view */
function see(view) {
  if (!company) return;
  land();
  const before = table?.view.game === view.game ? table.view : null;
  const moved = before?.number !== view.number;
  const lying = hand.cards.map((held) => ({ held, card: held.card, place: placeOf(held.node) }));
  table = { view, company, seat, link, log: [...(view.whole ? [] : (table?.log ?? [])), ...view.log] };
  byId("door").hidden = true;
  byId("table").hidden = false;
  byId("table").dataset.moment = `${view.game} ${view.number}`;
  if (!before || (moved && showing() === "question")) closeSheet();
  const fresh = hand.hold(view);
  player.see(view);
  if (view.whole) {
    draw();
    if (!before && view.number === 0) deal(hand.cards);
  } else {
    player.draw();
    fly(
      view,
      lying.filter(({ held }) => !hand.cards.includes(held)),
      fresh,
      draw,
    );
    shout(view.shouts);
    for (const line of view.log) announce(line);
  }
  if (view.results && !before?.results) {
    announce(view.results.headline);
    setTimeout(() => table?.view.results && showResults(table), before ? LAST_LOOK : 0);
  } else if (moved && view.to_act === seat) {
    announce(`${view.prompt.heading}. ${view.prompt.text}`);
    if (before?.to_act !== seat || view.shouts.some((each) => each.seat !== seat)) chime();
  }
}

function draw() {
  if (!table) return;
  const { log, company } = table;
  const muted = recall("muted", false);
  /** @type {(id: string, picture: string, action: () => void) => HTMLElement} */
  const round = (id, picture, action) =>
    button({ id, class: "round", "aria-label": word(id) }, action, icon(picture));
  const sound = round("sound", muted ? "sound-off" : "sound-on", toggleSound);
  sound.setAttribute("aria-pressed", String(!muted));
  fill(
    byId("top"),
    round("menu", "menu", openMenu),
    round("rules", "rules", readRules),
    make("h1", {}, company.look.title),
    round("log", "log", () => showLog(log)),
    sound,
  );
  drawBoard(table);
  player.draw();
  if (showing() === "results") showResults(table);
  if (showing() === "menu") openMenu();
}

function openMenu() {
  if (table)
    showMenu(table, { speak: changeLanguage, recolour, concede: () => link.send({ type: "concede" }) });
}

function readRules() {
  link.send({ type: "rules" });
}

function toggleSound() {
  remember("muted", !recall("muted", false));
  chime();
  draw();
}

function recolour() {
  remember("four-colour", document.body.classList.toggle("four-colour"));
  draw();
}

/** @param {string} code */
function changeLanguage(code) {
  speak(code);
  labelPage();
  if (link.seated) link.send({ type: "language", language });
  else if (!table) redoor();
}

byId("board").addEventListener("click", ({ target }) => {
  const pile = target instanceof Element && target.closest("[data-pile]")?.getAttribute("data-pile");
  player.tapTable(pile || "");
});
addEventListener("pointerdown", () => document.body.classList.remove("keys"));
addEventListener("keydown", (event) => {
  document.body.classList.add("keys");
  if (!table || showing() || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  /** @type {Record<string, string>} */
  const buttons = { KeyS: "sort", KeyP: "fallback", KeyM: "sound", F1: "rules" };
  if (event.key === "Escape") player.select([]);
  else if (event.code in buttons) {
    event.preventDefault();
    document.getElementById(buttons[event.code])?.click();
  }
});

document.body.classList.toggle("four-colour", recall("four-colour", false));
labelPage();
watchHand(hand, player);
if (link.tokens.length) {
  leaveTable(() => showPause(word("returning"), null, changeLanguage));
  link.resume();
} else knock("");
