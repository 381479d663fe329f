// The way in: a name and the code, then the wait for the others.

import { button, byId, fill, icon, make, picture } from "./dom.js";
import { recall, remember } from "./memory.js";
import { languageSwitch } from "./sheets.js";
import { word } from "./words.js";

const EMBLEM = ["AS", "KH", "QC", "JD"];

const scanned = () => location.hash.slice(1, 13).replace(/\W/g, "");
let typed = scanned();
addEventListener("hashchange", () => location.reload());

/**
 * @param {string} title
 * @param {(code: string) => void} speak
 * @param {import("./dom.js").Child[]} children
 */
function show(title, speak, ...children) {
  const cards = EMBLEM.map((card, index) => picture(card, { "--at": index - 1.5 }));
  byId("table").hidden = true;
  byId("door").hidden = false;
  fill(
    byId("door"),
    make(
      "div",
      { class: "marquee" },
      make("div", { class: "emblem", "aria-hidden": "true" }, ...cards),
      make("h1", {}, title),
    ),
    make("div", { class: "panel" }, ...children, languageSwitch(speak)),
  );
}

/**
 * @param {string} problem
 * @param {(code: string, name: string) => void} join
 * @param {(code: string) => void} speak
 */
export function showDoor(problem, join, speak) {
  const plain = { required: true, spellcheck: "false", autocorrect: "off" };
  const name = make("input", { id: "name", ...plain, autocomplete: "nickname", value: recall("name", "") });
  const code = make("input", {
    id: "code",
    ...plain,
    autocomplete: "off",
    autocapitalize: "characters",
    value: typed,
  });
  name.addEventListener("input", () => remember("name", name.value));
  code.addEventListener("input", () => {
    typed = code.value;
  });
  const form = make(
    "form",
    {},
    make("label", {}, word("name"), name),
    make("label", {}, word("code"), code),
    problem && make("p", { class: "problem", role: "alert" }, problem),
    make("button", { id: "join", class: "primary" }, icon("play"), word("join")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(code.value, name.value);
  });
  show(word("title"), speak, form);
}

/**
 * @param {Company} company
 * @param {(code: string) => void} speak
 * @param {() => void} readRules
 */
export function showWaiting({ look, people, waiting, notice }, speak, readRules) {
  const rows = people.map(({ name, icon: mark, status, missing }) =>
    make(
      "li",
      { class: missing ? "missing" : "" },
      icon(mark),
      make("bdi", {}, name),
      make("small", {}, status),
    ),
  );
  show(
    look.title,
    speak,
    make("p", { class: "lead", role: "status" }, waiting),
    make("ol", {}, ...rows),
    notice && make("p", { class: "problem" }, notice),
    button({ id: "read" }, readRules, icon("rules"), word("rules")),
  );
}

/**
 * @param {string} reason
 * @param {(() => void) | null} resume
 * @param {(code: string) => void} speak
 */
export function showPause(reason, resume, speak) {
  show(
    word("title"),
    speak,
    make("p", { role: "status" }, reason),
    resume && button({ id: "resume", class: "primary" }, resume, icon("play"), word("play_here")),
  );
}
