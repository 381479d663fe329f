// The socket: it finds its way back to the seat by itself, and sends a move again until it is answered.

import { recall, remember } from "./memory.js";
import { language } from "./words.js";

const HEARTBEAT = 3000;
const SILENCE = 8000;
const PROOF_OF_LIFE = 1500;
const RETRIES = [100, 400, 1000, 2000];
/** A guest may have a seat in a saved game of each title. */
const TOKENS_KEPT = 8;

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
    setInterval(() => this.seated && this.send({ type: "ping" }), HEARTBEAT);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", () => this.wake());
  }

  /** @returns {string[]} */
  get tokens() {
    return recall("tokens", []);
  }

  /** @returns {Move | null} The move that has been made and not yet answered. */
  get pending() {
    return recall("pending", null);
  }

  /** Goes back to the seat that this device had. */
  resume() {
    this.wanted = true;
    this.open(this.tokens.map((token) => ({ token })));
  }

  /**
   * @param {string} code
   * @param {string} name
   */
  join(code, name) {
    this.wanted = false;
    this.open([{ code, name }]);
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
      this.seated = this.wanted = true;
      this.failures = 0;
      this.report(true);
    } else if (message.type === "view") {
      const pending = this.pending;
      if (pending?.game !== message.game || pending.number !== message.number) remember("pending", null);
      else if (message.whole) this.send(pending);
    } else if (message.type === "refused") {
      if (message.because === "unknown" && this.knocks.length) return this.knock();
      if (message.because === "removed") remember("tokens", this.tokens.slice(1));
      if (message.because || !this.seated) {
        this.wanted = false;
        this.hangUp();
      }
      remember("pending", null);
    }
    this.hear(message);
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
    else if (this.seated) {
      this.send({ type: "ping" });
      this.expect(PROOF_OF_LIFE);
    }
  }

  lost() {
    this.hangUp();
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
