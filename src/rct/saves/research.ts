export interface Invention {
  kind: number;
  type: number;
  vehicleIndex: number;
}

interface Research {
  stage: number;
  /** What is being worked on. */
  next: Invention | undefined;
  invented: readonly Invention[];
}

const RIDE_KIND = 1;
/** In these the original game already lists the next item as invented. */
const DESIGN_STAGES = [1, 2];

/** The ids of the ride types that the player can build, in order. */
export function inventedTypes(
  { stage, next, invented }: Research,
  vehicles: readonly (string | undefined)[],
): number[] {
  const unfinished = DESIGN_STAGES.includes(stage) && next?.kind === RIDE_KIND ? next : undefined;
  const types = invented
    .filter(({ kind, vehicleIndex }) => kind === RIDE_KIND && vehicles[vehicleIndex] !== undefined)
    .filter(({ type, vehicleIndex }) => type !== unfinished?.type || vehicleIndex !== unfinished.vehicleIndex)
    .map(({ type }) => type);
  return [...new Set(types)].sort((a, b) => a - b);
}
