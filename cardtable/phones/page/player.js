// What a tap on a card, a pile or a button means, given what the host offers.

import { announce } from "./dom.js";
import { answers, including, laying } from "./offers.js";
import { ask } from "./sheets.js";

export class Player {
  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./link.js").Link} link
   * @param {() => void} draw
   */
  constructor(hand, link, draw) {
    this.hand = hand;
    this.link = link;
    this.draw = draw;
    /** @type {View | null} */
    this.view = null;
    /** Why the last tap did nothing, or what the tapped card does. */
    this.remark = "";
    this.refused = false;
    this.calling = false;
    this.decision = 0;
  }

  /** @param {View} view */
  see(view) {
    if (view.number !== this.view?.number || view.game !== this.view.game) {
      this.decision++;
      this.remark = "";
      this.hand.selected = [];
    }
    this.view = view;
  }

  /** Nothing is on offer while a move is on its way. */
  get offers() {
    return this.link.pending ? [] : (this.view?.turn.offers ?? []);
  }

  /** The offers that the selected cards, or those in the tray, make up. */
  get ready() {
    const cards = this.view?.turn.arrange ? this.hand.staged : this.hand.selected;
    return laying(this.offers, texts(cards));
  }

  /** The places on the table that the selected cards can go to, if they have a choice. */
  get targets() {
    return answers(this.ready, 0).flatMap(([index, offers]) => {
      const choice = this.view?.turn.choices[index];
      return choice?.pile ? [{ ...choice, go: () => this.pursue(offers, 1) }] : [];
    });
  }

  /** @param {Held} held */
  leads(held) {
    return this.offers.some((offer) => offer.cards[0] === held.card);
  }

  /** @param {Held} held */
  joins(held) {
    const selected = this.hand.selected;
    return selected.length > 0 && including(this.offers, texts([...selected, held])).length > 0;
  }

  /** @param {Held} held */
  tap(held) {
    const selected = this.hand.selected;
    if (this.link.pending) return;
    if (this.view?.turn.arrange) this.arrange(held);
    else if (selected.includes(held)) this.select(selected.filter((other) => other !== held));
    else if (this.joins(held) || (!selected.length && this.leads(held))) {
      this.select([...selected, held]);
      if (
        including(this.offers, texts(this.hand.selected)).every(
          (offer) => offer.cards.length === selected.length + 1,
        )
      )
        this.confirm();
    } else if (this.leads(held)) this.select([held]);
    else this.explain(held);
  }

  /**
   * Plays every card of its rank.
   * @param {Held} held
   */
  doubleTap(held) {
    if (this.view?.turn.arrange || !this.hand.selected.includes(held)) return;
    const fellows = this.hand.cards.filter((other) => other !== held && other.card[0] === held.card[0]);
    if (!laying(this.offers, texts([held, ...fellows])).length) return;
    this.select([held, ...fellows]);
    this.confirm();
  }

  /** @param {Held} held */
  enter(held) {
    if (this.view?.turn.arrange) this.arrange(held);
    else this.drop(held, "");
  }

  /**
   * @param {Held} held
   * @param {string} pile
   */
  drop(held, pile) {
    if (this.link.pending) return;
    if (this.view?.turn.arrange) return this.arrange(held);
    if (!this.hand.selected.includes(held)) {
      if (!this.leads(held)) return this.explain(held);
      this.select([held]);
    }
    const target = this.targets.find((each) => each.pile === pile);
    if (target) target.go();
    else this.confirm();
  }

  /** @param {string} pile Empty for the bare felt. */
  tapTable(pile) {
    const target = this.targets.find((each) => each.pile === pile);
    const action = this.view?.turn.actions.find((each) => each.pile && each.pile === pile);
    const selected = this.hand.selected.length > 0;
    if (target) target.go();
    else if (selected && pile && pile === this.view?.turn.onto) this.confirm();
    else if (action && !selected) this.pursue(action.offers, 0);
    else this.select([]);
  }

  confirm() {
    if (this.ready.length && !this.targets.length) this.pursue(this.ready, 0);
  }

  /**
   * Asks the questions that lie between these offers and one move, then sends it.
   * @param {Offer[]} offers
   * @param {number} depth
   */
  pursue(offers, depth) {
    const view = this.view;
    if (!view || this.link.pending) return;
    const groups = answers(offers, depth);
    if (groups.length) {
      const choices = groups.map(([index]) => view.turn.choices[index]);
      ask(choices, (index) => this.pursue(groups[index][1], depth + 1));
      return;
    }
    this.link.play(view, (this.calling && offers[0].called) || offers[0].move);
    this.calling = false;
    this.decision++;
    this.draw();
  }

  /**
   * Moves a card to or from the tray where there is room to, and otherwise swaps two.
   * @param {Held} held
   */
  arrange(held) {
    const { hand, view } = this;
    const [first] = hand.selected;
    const dealtFull = view?.piles[view.turn.arrange?.pile ?? ""].length === hand.slots.length;
    if (first && first.staged !== held.staged) {
      const [here, there] = [hand.cards.indexOf(first), hand.cards.indexOf(held)];
      [hand.cards[here], hand.cards[there]] = [held, first];
      [first.staged, held.staged] = [held.staged, first.staged];
    } else if (dealtFull || (!held.staged && hand.staged.length === hand.slots.length)) {
      return this.select(first === held ? [] : [held]);
    } else held.staged = !held.staged;
    this.select([]);
  }

  /** @param {Held[]} cards */
  select(cards) {
    this.hand.selected = cards;
    this.remark = this.view?.notes[cards.at(-1)?.card ?? ""] ?? "";
    this.refused = false;
    this.draw();
  }

  /** @param {Held} held */
  explain(held) {
    const reason = this.view?.turn.refusals[held.card];
    if (reason) this.hand.shake(held);
    this.tell(reason ?? this.view?.notes[held.card] ?? "", Boolean(reason));
  }

  /**
   * @param {string} remark
   * @param {boolean} refused
   */
  tell(remark, refused) {
    [this.remark, this.refused] = [remark, refused];
    if (remark) announce(remark);
    this.draw();
  }
}

/** @param {Held[]} cards */
const texts = (cards) => cards.map((held) => held.card);
