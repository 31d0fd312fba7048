// Where the players sit: along the table's far edge, as the picture of the place has it.

/** The picture's own units, as in game/art/places/page.py. */
const [WIDTH, RIM_TOP, ACROSS, UP] = [1280, 236, 900, 520];
/** How far down a figure the table's edge comes. */
const RIM_AT = 0.83;
const [TOP_BAR, PLATE] = [50, 38];
/** Any closer, and plates take turns in two rows so that names can be read. */
const CROWDED_PITCH = 84;

/** @param {number} count of the seats to be shown */
export function layOutStage(count) {
  const [width, height] = [innerWidth, innerHeight];
  const sideways = height <= 520 && width > height;
  const wide = !sideways && width >= 900 && width > height;
  const left = sideways ? 0.4 * width : 0;
  const [middle, span] = [(left + width) / 2, (width - left) * (wide ? 0.9 : 0.98)];
  const tallest = height * (wide ? 0.25 : height < 640 ? 0.125 : 0.15);
  const size = Math.min(tallest, (span / count) * 1.18);
  const pitch = Math.min(span / count, Math.max(size * 1.7, 130));
  const apex = (wide ? 30 : sideways ? 2 : TOP_BAR) + RIM_AT * size;
  const unit = Math.max(((sideways ? 3.4 : 2) * middle) / WIDTH, apex / RIM_TOP);
  const crowded = pitch < CROWDED_PITCH;
  const plateWidth = Math.min(190, crowded ? 2 * pitch - 6 : pitch - 4);

  const spots = Array.from({ length: count }, (_, index) => {
    const offset = (index - (count - 1) / 2) * pitch;
    const rim = apex + unit * UP * (1 - Math.sqrt(1 - (offset / unit / ACROSS) ** 2));
    const x = middle + offset;
    const inside = Math.max(left + plateWidth / 2 + 2, Math.min(x, width - plateWidth / 2 - 2));
    return { x, y: rim - RIM_AT * size, drop: crowded && index % 2 ? PLATE : 0, nudge: inside - x };
  });
  // In a wide window the outer seats come down beside the piles.
  const overPiles = wide ? spots.filter(({ x }) => Math.abs(x - middle) < 330) : spots;
  const bottom = Math.max(apex, ...overPiles.map(({ y, drop }) => y + drop + size * 0.92)) + PLATE;
  const scenery = `--unit: ${unit}px; --middle: ${middle}px; --sky: ${apex - RIM_TOP * unit}px`;
  return { size, plateWidth, crowded, spots, bottom: bottom + (wide ? 14 : 0), scenery };
}
