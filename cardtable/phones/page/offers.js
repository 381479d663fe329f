// Which of the host's offers a choice of cards leads to. No rule of any game is known here.

/**
 * @param {string[]} cards
 * @param {string[]} among
 */
function within(cards, among) {
  const left = [...among];
  return cards.every((card) => left.includes(card) && left.splice(left.indexOf(card), 1));
}

/**
 * The offers that lay these cards, and perhaps others.
 * @param {Offer[]} offers
 * @param {string[]} cards
 */
export const including = (offers, cards) => offers.filter((offer) => within(cards, offer.cards));

/**
 * The offers that lay just these cards, in the order nearest to the one given.
 * @param {Offer[]} offers
 * @param {string[]} cards
 */
export function laying(offers, cards) {
  const same = including(offers, cards).filter((offer) => offer.cards.length === cards.length);
  const best =
    same.find((offer) => offer.cards.join() === cards.join()) ??
    same.find((offer) => offer.cards.at(-1) === cards.at(-1)) ??
    same[0];
  return same.filter((offer) => offer.cards.join() === best.cards.join());
}

/**
 * The answers to the question at `depth`, each with the offers that it leaves.
 * @param {Offer[]} offers
 * @param {number} depth
 */
export function answers(offers, depth) {
  /** @type {Map<number, Offer[]>} */
  const groups = new Map();
  for (const offer of offers.filter((each) => depth < each.steps.length)) {
    groups.set(offer.steps[depth], [...(groups.get(offer.steps[depth]) ?? []), offer]);
  }
  return [...groups];
}
