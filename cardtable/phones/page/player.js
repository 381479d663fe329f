// What a tap on a card, a pile or a button means, given what the host offers.

import { announce } from "./dom.js";
import { answers, including, laying } from "./offers.js";
import { ask } from "./sheets.js";
import { word } from "./words.js";

export class Player {
  /**
   * @param {import("./hand.js").Hand} hand
   * @param {import("./night.js").Night} night
   */
  constructor(hand, night) {
    this.hand = hand;
    this.night = night;
    this.draw = night.draw;
    /** @type {View | null} */
    this.view = null;
    /** Why the last tap did nothing, or what the tapped card does. */
    this.remark = "";
    this.refused = false;
    this.calling = false;
    /** Changes when a tap would mean something else. */
    this.decision = 0;
  }

  /** @param {View} view */
  see(view) {
    const before = this.view?.game === view.game ? this.view : null;
    const stillArranging = before?.turn.arrange && view.turn.arrange;
    this.view = view;
    if (before?.number === view.number || stillArranging) return;
    this.decision++;
    this.remark = "";
    this.hand.selected = [];
    this.calling &&= this.mayCall;
  }

  /** Whether a move is on its way. */
  get waiting() {
    return Boolean(this.night.link.pending);
  }

  get offers() {
    return this.waiting ? [] : (this.view?.turn.offers ?? []);
  }

  get mayCall() {
    return this.offers.some((offer) => offer.called);
  }

  /** The offers that the selected cards, or those in the tray, make up. */
  get ready() {
    const cards = this.view?.turn.arrange ? this.hand.staged : this.hand.selected;
    return laying(this.offers, texts(cards));
  }

  /** The selected cards in the order in which they would be played, which need not be the order of tapping. */
  get laid() {
    const left = [...this.hand.selected];
    const order = (!this.view?.turn.arrange && this.ready[0]?.cards) || texts(left);
    return order.flatMap((card) => left.splice(texts(left).indexOf(card), 1));
  }

  /** Why the selection cannot be played as it stands. */
  get lack() {
    const { selected } = this.hand;
    if (this.waiting || this.ready.length) return "";
    if (this.view?.turn.arrange) return word("fill_tray");
    if (!selected.length) return "";
    const { refusals = {}, incomplete = {} } = this.view?.turn ?? {};
    const cards = texts(selected);
    const misfit = !selected.some((held) => this.leads(held)) && refusals[cards[0]];
    return (
      misfit || incomplete[cards.join(" ")] || incomplete[cards.reverse().join(" ")] || word("select_more")
    );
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

  /**
   * Selects, and plays at once when no other card could be added.
   * @param {Held} held
   */
  tap(held) {
    const before = this.hand.selected.length;
    this.toggle(held);
    const chosen = texts(this.hand.selected);
    if (this.view?.turn.arrange || chosen.length <= before) return;
    if (including(this.offers, chosen).every((offer) => offer.cards.length === chosen.length)) this.confirm();
  }

  /** @param {Held} held */
  toggle(held) {
    const selected = this.hand.selected;
    if (this.waiting) this.draw();
    else if (this.view?.turn.arrange) this.arrange(held);
    else if (selected.includes(held)) this.select(selected.filter((other) => other !== held));
    else if (this.joins(held)) this.select([...selected, held]);
    else if (this.leads(held)) this.select([held]);
    else this.explain(held);
  }

  /**
   * @param {Held} held
   * @param {string} pile
   */
  drop(held, pile) {
    if (this.waiting || this.view?.turn.arrange) return this.toggle(held);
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
    const [selected, refusal] = [this.hand.selected.length > 0, this.view?.turn.refusals[pile]];
    if (target) target.go();
    else if (selected && pile && pile === this.view?.turn.onto) this.confirm();
    else if (action && !selected) this.pursue(action.offers, 0);
    else if (refusal && !selected) this.tell(refusal, true);
    else this.select([]);
  }

  confirm() {
    if (this.lack) this.tell(this.lack, true);
    else if (this.ready.length && !this.targets.length) this.pursue(this.ready, 0);
  }

  /** The switch goes on only while the host would count it. */
  toggleCall() {
    this.calling = this.mayCall && !this.calling;
    this.tell(this.mayCall ? "" : word("call_when"), true);
  }

  /**
   * Asks the questions that lie between these offers and one move, then sends it.
   * @param {Offer[]} offers
   * @param {number} depth
   */
  pursue(offers, depth) {
    const { view, decision } = this;
    if (!view || this.waiting) return;
    const groups = answers(offers, depth);
    if (groups.length) {
      const choices = groups.map(([index]) => view.turn.choices[index]);
      const choose = (/** @type {number} */ index) => this.pursue(groups[index][1], depth + 1);
      const stands = () => decision === this.decision;
      const [{ seconds }, { late }] = [choices[0], offers[0]];
      if (seconds && late) setTimeout(() => stands() && this.send(view, late), seconds * 1000);
      ask(choices, choose, stands);
    } else this.send(view, (this.calling && offers[0].called) || offers[0].move);
  }

  /**
   * @param {View} view
   * @param {string} move
   */
  send(view, move) {
    this.night.link.play(view, move);
    this.decision++;
    this.remark = "";
    this.draw();
  }

  /**
   * Moves a card to or from the tray where there is room to, and otherwise swaps two.
   * @param {Held} held
   */
  arrange(held) {
    const [first] = this.hand.selected;
    if (first && first.staged !== held.staged) this.exchange(held, first);
    else if (this.mustSwap(held)) this.select(first === held ? [] : [held]);
    else this.exchange(held);
  }

  /** @param {Held} held */
  mustSwap(held) {
    const { staged, slots } = this.hand;
    return this.view?.turn.arrange?.swap || (!held.staged && staged.length === slots.length);
  }

  /**
   * @param {Held} held
   * @param {Held} [other] The card of the other row that takes its place.
   */
  exchange(held, other) {
    if (this.waiting) return;
    if (other || !this.mustSwap(held)) this.hand.swap(held, other);
    this.select([]);
  }

  /** @param {Held[]} cards */
  select(cards) {
    this.hand.selected = cards;
    const [target] = this.targets;
    const lack = this.view?.turn.arrange ? "" : this.lack;
    this.tell(target?.question || lack || (this.view?.notes[cards.at(-1)?.card ?? ""] ?? ""), false);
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
