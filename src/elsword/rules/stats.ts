import { heldShare, reaches } from "../../math/rounding";
import type { Corner, Stat, StatCurve } from "./rulesets";

/** The guide's curve is `raw` up to the knee, and then `raw − BEND × (raw − KNEE)²`, all in percent. */
const KNEE = 40;
const BEND = 0.004;

function pointsPerPercent(level: number): number {
  return 8 + 1.5 * level;
}

/** The fraction that `points` show. With no curve it is the raw one, before diminishing returns. */
export function shownFor(points: number, level: number, curve?: StatCurve): number {
  const raw = points / pointsPerPercent(level);
  return (curve ? diminished(raw, curve) : raw) / 100;
}

/** The fewest points that show `shown`, or those that reach the curve's cap if it is beyond that. */
export function pointsFor(shown: number, level: number, curve?: StatCurve): number {
  return (curve ? undiminished(shown * 100, curve) : shown * 100) * pointsPerPercent(level);
}

/** The most that the curve shows, as a fraction. */
export function capOf(curve: StatCurve): number {
  return curve.cap[1] / 100;
}

export function inEffect(stat: Stat, shown: number, pvpScale: number, buffs: number): number {
  const value = shown * pvpScale + buffs;
  return stat === "additional" && value > 1 ? value : heldShare(value);
}

/** The percentage that is shown for a raw one. */
export function diminished(raw: number, curve: StatCurve): number {
  if (raw >= curve.cap[0]) return curve.cap[1];
  if (curve.corners) return alongLines([[0, 0], ...curve.corners, curve.cap], raw, 0, 1);
  return raw <= KNEE ? raw : raw - BEND * (raw - KNEE) * (raw - KNEE);
}

/** The least raw percentage that shows this one. */
export function undiminished(shown: number, curve: StatCurve): number {
  if (reaches(shown, curve.cap[1])) return curve.cap[0];
  if (curve.corners) return alongLines([[0, 0], ...curve.corners, curve.cap], shown, 1, 0);
  return shown <= KNEE ? shown : KNEE + (1 - Math.sqrt(1 - 4 * BEND * (shown - KNEE))) / (2 * BEND);
}

/** Reads the lines in either direction: `from` and `to` say which figure of a corner is known and which is wanted. */
function alongLines(corners: readonly Corner[], known: number, from: 0 | 1, to: 0 | 1): number {
  const next = corners.findIndex((corner) => corner[from] > known);
  const [start, end] = [corners[next - 1]!, corners[next]!];
  return start[to] + ((known - start[from]) * (end[to] - start[to])) / (end[from] - start[from]);
}
