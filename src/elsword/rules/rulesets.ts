export const STATS = ["critical", "maximize", "additional"] as const;
export type Stat = (typeof STATS)[number];
export type PerStat<T> = Record<Stat, T>;

/** A raw percentage and the percentage that the stat window shows for it. */
export type Corner = readonly [raw: number, shown: number];

/** Diminishing returns, flat after `cap`: straight lines through the `corners`, or without them the guide's parabola. */
export interface StatCurve {
  cap: Corner;
  corners?: readonly Corner[];
}

export interface Ruleset {
  name: string;
  /** How far 100% Maximize lifts the roll's floor. */
  floorRise: number;
  curves: PerStat<StatCurve>;
}

const GUIDE_CURVES: PerStat<StatCurve> = {
  critical: { cap: [140, 100] },
  maximize: { cap: [140, 100] },
  additional: { cap: [165, 102.5] },
};

/** From Elwiki's Statistics page, revisions of mid-2016. */
// prettier-ignore
export const STRAIGHT_CURVES: PerStat<StatCurve> = {
  critical: { corners: [[40, 40], [75, 68], [105, 86]], cap: [140, 100] },
  maximize: { corners: [[40, 40], [80, 70], [120, 90]], cap: [160, 100] },
  additional: { corners: [[40, 40], [80, 70], [125, 92.5]], cap: [165, 102.5] },
};

export const DEFAULT_RULESET: Ruleset = { name: "v2016.04", floorRise: 1.1, curves: GUIDE_CURVES };

export const RULESETS: readonly Ruleset[] = [
  { name: "v2015.10", floorRise: 0, curves: GUIDE_CURVES },
  { name: "v2015.11", floorRise: 0.55, curves: GUIDE_CURVES },
  DEFAULT_RULESET,
  { name: "v2016.05", floorRise: 1.1, curves: STRAIGHT_CURVES },
];

export function perStat<T>(valueOf: (stat: Stat) => T): PerStat<T> {
  return { critical: valueOf("critical"), maximize: valueOf("maximize"), additional: valueOf("additional") };
}

export function totalOf({ critical, maximize, additional }: PerStat<number>): number {
  return critical + maximize + additional;
}
