// The socket: it finds its way back to the seat by itself, and sends a move again until it is answered.

import { recall, remember } from "./memory.js";
import { language } from "./words.js";

const HEARTBEAT = 3000;
const SILENCE = 8000;
const PROOF_OF_LIFE = 1500;
const RETRIES = [100, 400, 1000, 2000];
const FAILURES_IN_A_MINUTE = 30;
/** Several data folders may host at one address, each with a night of its own. */
const TOKENS_KEPT = 8;

/** The refusals after which this socket has no place at the table. */
const FAREWELLS = ["unknown", "removed", "replaced", "left", "denied"];

/** @typedef {{type: "move", game: string, number: number, move: string}} Move */

export class Link {
  /**
   * @param {(message: Message) => void} hear
   * @param {(connected: boolean) => void} report
   */
  constructor(hear, report) {
    this.hear = hear;
    this.report = report;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {object[]} The ways in that are still to be tried. */
    this.knocks = [];
    this.seated = false;
    /** Whether to come back after losing the socket. */
    this.wanted = false;
    this.failures = 0;
    this.timer = 0;
    setInterval(() => this.send({ type: "ping" }), HEARTBEAT);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.wake());
    addEventListener("pageshow", () => this.wake());
  }

  /** @returns {string[]} */
  get tokens() {
    return recall("tokens", []);
  }

  /** @returns {object | null} The request to join that has been made and not yet answered. */
  get asking() {
    return recall("asking", null);
  }

  /** @returns {Move | null} The move that has been made and not yet answered. */
  get pending() {
    return recall("pending", null);
  }

  /** Whether there is a table, or was until a minute ago. */
  get hopeful() {
    return this.wanted && this.failures < FAILURES_IN_A_MINUTE;
  }

  /** Goes back to the place that this device had, or was asking for. */
  resume() {
    this.wanted = true;
    this.open(this.asking ? [this.asking] : this.tokens.map((token) => ({ token })));
  }

  /**
   * The key tells the host that a second request is this same guest's.
   * @param {string} code
   * @param {string} name
   */
  join(code, name) {
    const key = recall("key", "") || crypto.getRandomValues(new Uint32Array(5)).join("-");
    const asking = { code, name, key, ...recall("look", {}) };
    remember("key", key);
    remember("asking", asking);
    this.wanted = false;
    this.open([asking]);
  }

  /** Stops asking for a place. */
  giveUp() {
    remember("asking", null);
    this.wanted = false;
    this.hangUp();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /**
   * @param {View} view
   * @param {string} move
   */
  play(view, move) {
    const message = { type: "move", game: view.game, number: view.number, move };
    remember("pending", message);
    if (this.seated) this.send(message);
  }

  /** @param {object[]} knocks */
  open(knocks) {
    this.hangUp();
    this.knocks = knocks;
    this.socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket.onopen = () => this.knock();
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lost();
    this.expect(SILENCE);
  }

  knock() {
    this.send({ type: "join", language, ...this.knocks.shift() });
  }

  /** @param {Message} message */
  receive(message) {
    this.expect(SILENCE);
    if (message.type === "seated") {
      const others = this.tokens.filter((token) => token !== message.token);
      remember("tokens", [message.token, ...others].slice(0, TOKENS_KEPT));
      remember("asking", null);
      this.seated = true;
    }
    if (message.type === "seated" || message.type === "waiting") {
      [this.wanted, this.failures] = [true, 0];
      this.report(true);
    } else if (message.type === "view") this.settle(message);
    else if (message.type === "refused") {
      const { because = "", of } = message;
      if (because === "unknown" && this.knocks.length) return this.knock();
      if (because === "removed" || because === "left") {
        remember("tokens", this.tokens.slice(1));
        remember("key", "");
      }
      if (FAREWELLS.includes(because) || !this.seated) this.giveUp();
      if (of === "move") remember("pending", null);
    }
    this.hear(message);
  }

  /**
   * Forgets the move that a view answers, and sends again one that was lost with its socket.
   * @param {View} view
   */
  settle({ game, number, early, whole }) {
    const pending = this.pending;
    if (pending?.game !== game || pending.number !== number || pending.move === early)
      remember("pending", null);
    else if (whole) this.send(pending);
  }

  /**
   * A socket that died while the phone slept never says so.
   * @param {number} milliseconds
   */
  expect(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), milliseconds);
  }

  wake() {
    if (document.hidden || !this.wanted) return;
    if (!this.socket) this.resume();
    else if (this.socket.readyState === WebSocket.OPEN) {
      this.send({ type: "ping" });
      this.expect(PROOF_OF_LIFE);
    }
  }

  lost() {
    if (this.wanted) this.hangUp();
    else this.giveUp();
    this.report(false);
    const delay = RETRIES[Math.min(this.failures++, RETRIES.length - 1)];
    if (this.wanted) this.timer = setTimeout(() => this.resume(), delay);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.seated = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
