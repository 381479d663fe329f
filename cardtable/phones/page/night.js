// All that the host has said that still holds. Every screen is drawn from this.

import { flash } from "./notice.js";
import { word } from "./words.js";

export class Night {
  /**
   * @param {import("./link.js").Link} link
   * @param {() => void} draw
   */
  constructor(link, draw) {
    this.link = link;
    this.draw = draw;
    /** @type {Party | null} */
    this.party = null;
    /** @type {View | null} Always of the party's game. */
    this.view = null;
    /** @type {string[]} */
    this.log = [];
    /** @type {number[]} The seats that are waited for besides the one to act. */
    this.choosing = [];
    /** @type {Rules | null} */
    this.rules = null;
    /** Whether the table is shown, and not the lounge. */
    this.atTable = false;
  }

  /** Whether the game waits for this guest. */
  get awaited() {
    const view = this.view;
    if (!view || view.results || view.seat === null || this.party?.phase !== "playing") return false;
    return view.to_act === view.seat || Boolean(view.turn.arrange && !view.early);
  }

  /**
   * Sends a request, or says that it cannot.
   * @param {string} type
   * @param {object} fields
   */
  request(type, fields = {}) {
    if (this.link.seated) this.link.send({ type, ...fields });
    else flash(word("not_sent"));
  }

  /** @param {boolean} atTable */
  turnTo(atTable) {
    this.atTable = atTable;
    this.draw();
  }
}
