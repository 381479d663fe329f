// Joins the parts: what the host says becomes the door, the lounge or the table.

import { stayAwake } from "./awake.js";
import { drawBoard } from "./board.js";
import { burstBubbles, react, shout, talk } from "./bubbles.js";
import { chime } from "./chime.js";
import { drawControls } from "./controls.js";
import { announce, byId, fill } from "./dom.js";
import { drawForm, drawPause, forgetCode, watchDoor } from "./door.js";
import { deal, fly, flying, land, placeOf } from "./flights.js";
import { watchHand } from "./gestures.js";
import { Hand } from "./hand.js";
import { drawHeader } from "./header.js";
import { Link } from "./link.js";
import { drawLounge } from "./lounge.js";
import { recall } from "./memory.js";
import { toggleSound } from "./menu.js";
import { Night } from "./night.js";
import { flash, post } from "./notice.js";
import { Player } from "./player.js";
import { closeSheet, drawSheet, showing } from "./sheets.js";
import { ignoreEchoes } from "./taps.js";
import { startTimer, stopTimer } from "./timer.js";
import { labelPage, word } from "./words.js";

/** How long the table stays after its last move. */
const LAST_LOOK = 1800;

const link = new Link(hear, report);
const night = new Night(link, draw);
const hand = new Hand();
const player = new Player(hand, night);
let closed = false;
let lastLook = 0;
/** Draws what is shown while this guest is at no party. */
let drawDoor = () => {};

/** @param {Message} message */
function hear(message) {
  const party = night.party;
  if (message.type === "party") meet(message);
  else if (message.type === "refused") refused(message);
  else if (message.type === "waiting") waitOutside(() => message.text);
  else if (message.type === "closed") closed = true;
  else if (!party) return;
  else if (message.type === "view") see(message, party);
  else if (message.type === "timer") startTimer(message, night.view?.seat ?? null);
  else if (message.type === "notice") flash(message.text);
  else if (message.type === "talk") talk(party, message.seat, message.text);
  else if (message.type === "reaction") react(party, message.id, message.reaction);
  else if (message.type === "choosing") {
    night.choosing = message.seats;
    draw();
  } else if (message.type === "rules") {
    night.rules = message;
    drawSheet();
  }
}

/** @param {boolean} connected */
function report(connected) {
  closed &&= !connected;
  if (!connected && !link.wanted) return knock(word("unreachable"));
  const nightIsOver = night.party?.phase === "podium";
  post(connected || nightIsOver ? "" : word(closed ? "closed" : "reconnecting"));
  if (!connected) draw();
}

/** @param {() => void} door */
function goOutside(door) {
  drawDoor = door;
  night.party = night.view = null;
  closeSheet();
  stopTimer();
  post("");
  land();
  draw();
}

/** @param {string} problem */
function knock(problem) {
  goOutside(() => drawForm(night, problem));
}

/** @param {() => string} reason */
function waitOutside(reason) {
  const cancel = () => {
    link.giveUp();
    knock("");
  };
  goOutside(() => drawPause(night, reason(), word("cancel"), cancel));
}

/** @param {Refused} refusal */
function refused({ reason, because, of }) {
  if (because === "code" || because === "removed" || (because === "unknown" && night.party)) forgetCode();
  if (because === "replaced")
    goOutside(() => drawPause(night, reason, word("play_here"), () => link.resume()));
  else if (!link.seated) knock(because === "unknown" && !night.party ? "" : reason);
  else if (of === "move") player.tell(because === "repeated" ? "" : reason, true);
  else flash(reason);
}

/** @param {Party} party */
const rulesOf = ({ phase, game, next }) => (phase === "playing" ? game : next.title + next.rules);

/** @param {Party} party */
function meet(party) {
  const before = night.party;
  night.party = party;
  if (party.game !== night.view?.game) night.view = null;
  if (party.phase !== before?.phase) {
    clearTimeout(lastLook);
    if (before?.phase === "playing" && party.phase === "between") {
      lastLook = setTimeout(() => night.turnTo(false), LAST_LOOK);
    } else night.atTable = party.phase === "playing";
    if (party.phase !== "playing") stopTimer();
    if (party.podium) announce(party.podium.headline);
  }
  if (before && party.ballot && party.ballot.id !== before.ballot?.id) {
    announce(party.ballot.question);
    chime();
  }
  if (rulesOf(party) !== (before && rulesOf(before))) {
    if (showing() === "rules") night.request("rules");
    else night.rules = null;
  }
  const { cloth, back, title } = party.look;
  const plain = typeof cloth !== "string";
  document.title = title;
  document.body.dataset.back = back;
  document.body.style.setProperty("--felt", plain ? `rgb(${cloth.join(" ")})` : "");
  document.body.style.setProperty("--backdrop", plain ? "" : `url(/backdrops/${cloth}.svg)`);
  draw();
}

/**
 * @param {View} view
 * @param {Party} party
 */
function see(view, party) {
  if (view.game !== party.game) return;
  land();
  const [before, wasAwaited] = [night.view, night.awaited];
  const moved = before?.number !== view.number;
  const lying = hand.cards.map((held) => ({ held, card: held.card, place: placeOf(held.node) }));
  night.view = view;
  night.log = [...(view.whole ? [] : night.log), ...view.log];
  if (view.whole) night.choosing = [];
  if (moved) stopTimer();
  const fresh = hand.hold(view);
  player.see(view);
  if (view.whole || !night.atTable) {
    draw();
    if (!before && view.number === 0) deal(hand.cards);
  } else {
    const left = lying.filter(({ held }) => !hand.cards.includes(held));
    drawControls(player, view, party);
    fly(view, left, fresh, draw);
    draw();
    shout(party, view.shouts);
    for (const line of view.log) announce(line);
  }
  document.body.dataset.moment = `${view.game} ${view.number}`;
  if (view.results && !before?.results) announce(view.results.headline);
  else if (moved && night.awaited && !(wasAwaited && view.turn.arrange)) {
    announce(`${view.prompt.heading}. ${view.prompt.text}`);
    if (!wasAwaited || view.shouts.some((each) => each.seat !== view.seat)) chime();
  }
}

function draw() {
  const { party, view, atTable } = night;
  // A new game's view is on its way.
  if (party && atTable && !view) return;
  const screen = !party ? "door" : atTable ? "table" : "lounge";
  const arrived = document.body.dataset.screen !== screen;
  document.body.dataset.screen = screen;
  if (arrived) burstBubbles();
  document.body.classList.toggle("my-turn", night.awaited);
  document.body.classList.toggle("four-colour", recall("four-colour", false));
  labelPage();
  stayAwake(link.hopeful && !closed && party?.phase !== "podium");
  for (const other of ["door", "lounge"]) if (other !== screen) fill(byId(other));
  if (!party) return drawDoor();
  drawHeader(night, party);
  if (view && atTable) {
    if (!flying()) drawBoard(night, view, party);
    drawControls(player, view, party);
  } else {
    drawLounge(night, party);
    if (arrived && !showing()) byId("panels").focus();
  }
  drawSheet();
}

byId("board").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button")) return;
  const pile = target instanceof Element && target.closest("[data-pile]")?.getAttribute("data-pile");
  player.tapTable(pile || "");
});
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
addEventListener("keydown", (event) => {
  document.body.classList.add("keys");
  if (!night.party || showing() || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  /** @type {Record<string, string>} */
  const buttons = night.atTable ? { KeyS: "sort", KeyP: "fallback", F1: "rules" } : { F1: "rules" };
  if (event.key === "Escape") player.select([]);
  else if (event.code === "KeyM") toggleSound(night);
  else if (event.code in buttons) {
    event.preventDefault();
    document.getElementById(buttons[event.code])?.click();
  }
});

ignoreEchoes();
watchDoor(night);
watchHand(hand, player);
if (link.asking || link.tokens.length) {
  link.resume();
  waitOutside(() => word("returning"));
} else knock("");
