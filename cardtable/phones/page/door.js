// The way in: a name and the code, or a word on why the guest must wait.

import { button, byId, fill, icon, make, picture } from "./dom.js";
import { recall, remember } from "./memory.js";
import { languageSwitch } from "./menu.js";
import { word } from "./words.js";

/** @typedef {import("./night.js").Night} Night */

const EMBLEM = ["AS", "KH", "QC", "JD"];

let code = location.hash.slice(1, 13).replace(/\W/g, "");
addEventListener("hashchange", () => location.reload());

const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {Night} night */
export function watchDoor({ link, draw }) {
  byId("door").addEventListener("input", () => {
    remember("name", field("name").value);
    code = field("code").value;
  });
  byId("door").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!link.asking) link.join(field("code").value, field("name").value);
    draw();
  });
}

/** A code that leads nowhere is not offered again, even after a reload. */
export function forgetCode() {
  code = "";
  history.replaceState(null, "", location.pathname);
  if (field("code")) field("code").value = "";
}

/**
 * @param {Night} night
 * @param {import("./dom.js").Child[]} children
 */
function show(night, ...children) {
  const cards = EMBLEM.map((card, index) => picture(card, { "--at": index - 1.5 }));
  fill(
    byId("door"),
    make(
      "div",
      { class: "marquee" },
      make("div", { class: "emblem", "aria-hidden": "true" }, ...cards),
      make("h1", {}, word("title")),
    ),
    make("div", { class: "panel" }, ...children, languageSwitch(night, "door")),
  );
}

/**
 * @param {Night} night
 * @param {string} problem
 */
export function drawForm(night, problem) {
  const plain = { required: true, spellcheck: "false", autocorrect: "off" };
  const name = make("input", { id: "name", ...plain, autocomplete: "nickname", value: recall("name", "") });
  const typed = make("input", {
    id: "code",
    ...plain,
    autocomplete: "off",
    autocapitalize: "characters",
    value: code,
  });
  const busy = Boolean(night.link.asking);
  const join = { id: "join", class: "primary", "aria-disabled": String(busy) };
  show(
    night,
    make(
      "form",
      {},
      make("label", {}, word("name"), name),
      make("label", {}, word("code"), typed),
      !busy && problem && make("p", { class: "problem", role: "alert" }, problem),
      make("button", join, icon(busy ? "wait" : "play"), word("join")),
    ),
  );
}

/**
 * @param {Night} night
 * @param {string} reason
 * @param {string} label
 * @param {() => void} action
 */
export function drawPause(night, reason, label, action) {
  show(night, make("p", { class: "lead", role: "status" }, reason), button({ id: "go-on" }, action, label));
}
