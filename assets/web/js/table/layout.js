// Where the cards of a hand go: one fan if they fit, then several rows, and then rows that scroll.

const CARD_RATIO = 1.4;
const [WIDEST, NARROWEST] = [136, 54];
/** The least of a card that shows, so that a thumb can pick it. */
const LEAST_STEP = 34;
/** How much of a row's height shows above the next. */
const ROW_PITCH = 0.6;
/** Room for a card that is raised, or tilted at the end of a fan. */
const [ABOVE, BELOW, BESIDE] = [22, 10, 14];

/** @typedef {{x: number, y: number, turn: number}} Spot */

/**
 * @param {number} count @param {number} width @param {number} height of the room for the hand
 * @returns {{cardWidth: number, extent: number, spots: Spot[]}} `extent` is the width needed
 */
export function layOut(count, width, height) {
  const [across, down] = [width - 2 * BESIDE, height - ABOVE - BELOW];
  const depth = (/** @type {number} */ rows) => CARD_RATIO * (1 + ROW_PITCH * (rows - 1));
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(WIDEST, across * 0.3, down / depth(rows));
  const fits = (/** @type {number} */ rows) =>
    widthIn(rows) + (Math.ceil(count / rows) - 1) * LEAST_STEP <= across;

  let rows = 1;
  while (!fits(rows) && rows < count && widthIn(rows + 1) >= NARROWEST) rows += 1;
  const [cardWidth, columns] = [widthIn(rows), Math.ceil(count / rows)];
  const even = (across - cardWidth) / Math.max(1, columns - 1);
  const step = Math.max(LEAST_STEP, Math.min(even, cardWidth * 0.72));
  const span = cardWidth + (columns - 1) * step;
  const left = BESIDE + Math.max(0, (across - span) / 2);
  const top = ABOVE + (down - cardWidth * depth(rows)) / 2;
  const fanned = rows === 1 && fits(1);

  const spots = Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const fromMiddle = fanned ? (column - (columns - 1) / 2) / Math.max(3, (columns - 1) / 2) : 0;
    return {
      x: left + column * step,
      y: top + row * cardWidth * CARD_RATIO * ROW_PITCH + 8 * fromMiddle ** 2 - 3,
      turn: 4 * fromMiddle,
    };
  });
  return { cardWidth, extent: Math.max(width, span + 2 * BESIDE), spots };
}
