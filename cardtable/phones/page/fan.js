// Where the cards of a hand lie: as large as the room allows, in as few rows as leave each one a thumb's width.

const ASPECT = 504 / 360;
const SMALLEST = 36;
/** The narrowest strip of a card that is easy to read and hit, in pixels and as a share of its width. */
const STRIP = 27;
const STRIP_SHARE = 0.3;
/** The strip that will do when nothing else fits the screen. */
const SLIVER = 13;
/** How much of a row shows above the next, and how far a selected card rises, in card heights. */
const ROW = 0.42;
const LIFT = 0.14;
const TRAY = 1.2;

/** @typedef {{x: number, y: number, turn: number}} Place The middle of a card, and its tilt in degrees. */

/**
 * @param {number} count
 * @param {number} width
 * @param {number} room The most height that it should take.
 * @param {number} tray How many cards lie in a row of their own above it.
 */
export function fan(count, width, room, tray) {
  let card = Math.min(150, width * (tray ? 0.27 : 0.34));
  let rows = 1;
  const heightOf = (/** @type {number} */ rows) =>
    card * ASPECT * (1 + LIFT + ROW * (rows - 1) + (tray ? TRAY : 0)) + (rows > 1 || tray ? 4 : 12);
  const rowsAt = (/** @type {number} */ strip) =>
    Math.max(1, Math.ceil(count / (Math.floor((width - card) / strip) + 1)));
  for (; ; card -= 2) {
    rows = rowsAt(Math.max(Math.min(STRIP, card / 2), card * STRIP_SHARE));
    // A slightly smaller card is better than a second row for the sake of a card or two.
    const spills =
      rows === 2 && count <= (width - card * 0.8) / Math.max(STRIP, card * 0.8 * STRIP_SHARE) + 1;
    if ((heightOf(rows) <= room && !(spills && card > 84)) || card <= SMALLEST) break;
  }
  while (heightOf(rows) > room && rows > rowsAt(SLIVER)) rows--;
  const height = heightOf(rows);
  const tall = card * ASPECT;
  const across = Math.ceil(count / rows);
  const arc = rows === 1 && !tray && count > 1;
  const step = Math.min(
    card * (tray ? 1.06 : 0.72),
    (width - card * (arc ? 1.2 : 1)) / Math.max(1, across - 1),
  );
  const top = tall * (0.5 + LIFT + (tray ? TRAY : 0));
  /** @type {Place[]} */
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const x = ((index % across) - (inRow - 1) / 2) * step;
    const lean = arc ? (2 * x) / width : 0;
    return { x: width / 2 + x, y: top + row * tall * ROW + lean * lean * 14 - (arc ? 2 : 0), turn: lean * 9 };
  });
  /** @type {Place[]} */
  const slots = Array.from({ length: tray }, (_, index) => ({
    x: width / 2 + (index - (tray - 1) / 2) * card * 1.1,
    y: tall * (0.5 + LIFT),
    turn: 0,
  }));
  return { card, tall, rows, height, places, slots, lift: tall * LIFT };
}
