// The cards in the hand: their order, which is the player's own business, and where they lie.

import { byId, faceOf, make, stillness } from "./dom.js";
import { fan } from "./fan.js";
import { recall, remember } from "./memory.js";

const SUITS = "CDSHRB";
/** How much more of the screen a hand may take with a tray over it, or with more cards than a row holds. */
const ROOMIER = 1.3;
const ROWFUL = 10;

export class Hand {
  constructor() {
    this.node = byId("hand");
    /** @type {Held[]} */
    this.cards = [];
    /** @type {Held[]} In the order of selecting. */
    this.selected = [];
    /** @type {HTMLElement[]} */
    this.slots = [];
    /** @type {Held | null} */
    this.carried = null;
    this.game = "";
    this.pile = "";
    this.ranks = "";
    /** Set once a card has been dragged, which suspends sorting. */
    this.arranged = false;
    this.layout = fan(0, 320, 200, 0);
  }

  get loose() {
    return this.cards.filter((held) => !held.staged);
  }

  get staged() {
    return this.cards.filter((held) => held.staged);
  }

  /** @returns {"rank" | "suit"} */
  get order() {
    return recall("sort", "rank");
  }

  /**
   * Holds what the view says, and gives the cards that are new.
   * @param {View} view
   */
  hold(view) {
    const arrange = view.turn.arrange;
    const inTray = arrange ? view.piles[arrange.pile] : [];
    const wanted = [...inTray, ...(view.piles[view.held] ?? [])].map((card, index) => card ?? `?${index}`);
    if (view.game !== this.game || view.held !== this.pile) this.start(view);
    // Of two twins it is the selected one that leaves.
    const staying = [...this.cards.filter((held) => !this.selected.includes(held)), ...this.selected].filter(
      (held) => wanted.includes(held.card) && wanted.splice(wanted.indexOf(held.card), 1),
    );
    for (const held of this.cards) if (!staying.includes(held)) held.node.remove();
    const fresh = wanted.map((card) => this.card(card));
    this.cards = [...this.cards.filter((held) => staying.includes(held)), ...fresh];
    this.selected = this.selected.filter((held) => staying.includes(held));
    const kept = recall("tray", { game: "", cards: inTray });
    if (!arrange) this.stage([], 0);
    else if (!this.slots.length) this.stage(kept.game === view.game ? kept.cards : inTray, arrange.count);
    if (this.arranged) this.keep();
    else this.sort();
    return fresh;
  }

  /** @param {View} view */
  start(view) {
    const kept = recall("order", { game: "", pile: "", cards: /** @type {string[]} */ ([]) });
    [this.game, this.pile, this.ranks] = [view.game, view.held, view.ranks];
    this.arranged = kept.game === view.game && kept.pile === view.held;
    this.node.replaceChildren();
    this.cards = this.arranged ? kept.cards.map((card) => this.card(card)) : [];
    this.selected = [];
    this.slots = [];
  }

  /**
   * @param {Face[]} cards
   * @param {number} count
   */
  stage(cards, count) {
    const left = [...cards];
    for (const held of this.cards) {
      held.staged = left.includes(held.card) && left.splice(left.indexOf(held.card), 1).length > 0;
    }
    for (const slot of this.slots) slot.remove();
    this.slots = Array.from({ length: count }, () => make("span", { class: "slot" }));
    this.node.append(...this.slots);
  }

  /** @param {string} card */
  card(card) {
    const node = make("button", {
      type: "button",
      class: "card",
      "data-face": faceOf(card),
      "data-card": card,
    });
    return { card, node, staged: false };
  }

  /** Sorts a hand that was dragged about; a sorted one changes between rank and suit. */
  sortAgain() {
    if (!this.arranged) remember("sort", this.order === "rank" ? "suit" : "rank");
    this.arranged = false;
    remember("order", { game: "" });
    this.sort();
  }

  sort() {
    /** @param {Held} held */
    const worth = ({ card }) => {
      const [rank, suit] = [this.ranks.indexOf(card[0]), SUITS.indexOf(card[1])];
      if (card[0] === "?") return Number(card.slice(1));
      return this.order === "rank" ? rank * 100 + suit : suit * 100 + rank;
    };
    this.cards.sort((one, other) => worth(one) - worth(other));
  }

  /**
   * @param {Held} held
   * @param {number} index Among the cards that are not in the tray.
   */
  move(held, index) {
    const others = this.loose.filter((other) => other !== held);
    others.splice(Math.max(0, index), 0, held);
    this.cards = [...this.staged, ...others];
  }

  /** Keeps the cards as they have been moved. */
  stopSorting() {
    this.arranged = true;
    this.keep();
  }

  /**
   * Moves a card to or from the tray, in exchange for another if one is given.
   * @param {Held} held
   * @param {Held} [other]
   */
  swap(held, other) {
    held.staged = !held.staged;
    if (other) {
      const [here, there] = [this.cards.indexOf(held), this.cards.indexOf(other)];
      [this.cards[here], this.cards[there]] = [other, held];
      other.staged = !other.staged;
    }
    remember("tray", { game: this.game, cards: this.staged.map((each) => each.card) });
  }

  keep() {
    remember("order", { game: this.game, pile: this.pile, cards: this.cards.map((held) => held.card) });
  }

  /** Puts every card in its place. The style glides them there. */
  lay() {
    if (!this.node.clientWidth) return;
    const [loose, staged] = [this.loose, this.staged];
    const held = this.slots.length ? this.cards.length : loose.length;
    const size = fan(held, this.node.clientWidth, this.room(), this.slots.length);
    this.layout = this.slots.length ? { ...size, places: this.inRow(size, loose.length) } : size;
    this.node.style.setProperty("--card", `${size.card}px`);
    this.node.style.height = `${this.cards.length ? size.height : 0}px`;
    this.node.classList.toggle("crowded", size.rows > 1);
    if (!this.carried) this.putInReadingOrder([...staged, ...loose]);
    for (const [index, slot] of this.slots.entries()) this.put(slot, size.slots[index], 0);
    for (const [index, held] of [...staged, ...loose].entries()) {
      const place = held.staged ? size.slots[index] : this.layout.places[index - staged.length];
      held.node.style.zIndex = String(held === this.carried ? this.cards.length + 1 : index + 1);
      if (held !== this.carried) this.put(held.node, place, this.selected.includes(held) ? size.lift : 0);
    }
  }

  /** The height that the rest of the table can spare, found by taking too much and seeing what is pushed out. */
  room() {
    const main = /** @type {HTMLElement} */ (this.node.closest("main"));
    const [bar, style] = [byId("bar"), getComputedStyle(main)];
    this.node.style.height = `${main.clientHeight}px`;
    const pushedOut = bar.offsetTop + bar.offsetHeight + parseFloat(style.paddingBottom) - main.clientHeight;
    const needy = this.slots.length > 0 || this.cards.length > ROWFUL;
    const share = Number(style.getPropertyValue("--hand-share")) * (needy ? ROOMIER : 1);
    return Math.min(main.clientHeight - pushedOut, main.clientHeight * share);
  }

  /**
   * Under a tray the cards keep one size, however many have been moved up.
   * @param {ReturnType<typeof fan>} size
   * @param {number} count
   */
  inRow(size, count) {
    const width = this.node.clientWidth;
    const step = Math.min(size.card * 1.1, (width - size.card) / Math.max(1, count - 1));
    return Array.from({ length: count }, (_, index) => ({
      ...size.places[0],
      x: width / 2 + (index - (count - 1) / 2) * step,
    }));
  }

  /** @param {Held[]} cards */
  putInReadingOrder(cards) {
    const present = [...this.node.querySelectorAll("button")];
    if (cards.every((held, index) => held.node === present[index])) return;
    const focused = cards.find((held) => held.node === document.activeElement);
    this.node.append(...cards.map((held) => held.node));
    // A node that has just been moved glides only from a place that has been worked out.
    for (const held of cards) if (held.node.style.transform) held.node.getBoundingClientRect();
    focused?.node.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} node
   * @param {import("./fan.js").Place} place
   * @param {number} lift
   */
  put(node, { x, y, turn }, lift) {
    const { card, tall } = this.layout;
    node.style.transform = `translate(${x - card / 2}px, ${y - tall / 2 - lift}px) rotate(${turn}deg)`;
  }

  /** @param {Held} held */
  shake(held) {
    if (!stillness.matches) held.node.animate({ translate: ["0", "-7px", "7px", "-4px", "0"] }, 300);
  }
}
