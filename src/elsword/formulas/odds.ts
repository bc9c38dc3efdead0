import {
  checkLimit,
  checkResultSize,
  clip,
  type Figure,
  type Formula,
  LIMITS,
  noAnswer,
  perRecord,
  recordsOf,
  report,
  showNumber,
  showPercent,
  single,
} from "../../cells";
import { reaches } from "../../math/rounding";
import { firstPassing, firstPassingNear } from "../../math/search";
import { ARGUMENTS, MOST_HITS } from "../fields";
import { type Build, hitOf } from "../rules/build";
import { greatestDamage, leastDamage } from "../rules/damage";
import { binChances, hitsToKill, killChance, rotationKillChance } from "../rules/kills";
import { MAX_ROLL, maxRollChance, rollCdf } from "../rules/roll";
import { hitsIn, meanOver, type Skill, withSkill } from "../rules/rotation";
import { buildsReader, skillsReader } from "./builds";
import { namedColumns } from "./columns";

export { killChance };

type Point = [x: number, y: number];

const ROLL_BAND = 0.02;
/** The ends of a kill curve are found to this share of the mean total, and no further out than this many means. */
const HP_STEP = 0.002;
const MOST_MEANS = 20;
const HP_POINTS = 40;

export const KILLPROB: Formula = (builds, hp, hits) =>
  perRecord(buildsReader.read(builds), [ARGUMENTS.hp, ARGUMENTS.hits], [hp, hits], killChance, { format: "chance" });

export const HITS: Formula = (builds, hp, confidence) =>
  perRecord(buildsReader.read(builds), [ARGUMENTS.hp, ARGUMENTS.confidence], [hp, confidence], fewestHits);

export function fewestHits(build: Build, hp: number, confidence: number): Figure {
  const hits = hitsToKill(build, hp, confidence, MOST_HITS);
  if (hits !== undefined) return hits;
  const [name, most] = [clip(build.name, 60), showNumber(MOST_HITS)];
  const [damage, chance] = [showNumber(hp), showPercent(confidence)];
  return noAnswer({
    en: `${name} needs more than the limit of ${most} hits to deal ${damage} with a chance of ${chance}. Check hp and the skill.`,
    ko: `${name} 빌드가 ${chance} 확률로 ${damage} 데미지를 주려면 한도인 ${most}타를 넘습니다. 체력(hp)과 스킬을 확인하세요.`,
  });
}

const FROM = { key: "from", header: { en: "From", ko: "구간 시작" }, format: "whole" } as const;
const TO = { key: "to", header: { en: "To", ko: "구간 끝" }, format: "whole" } as const;

export const DISTRIBUTION: Formula = (builds, hits, bins) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  const count = single(ARGUMENTS.totalledHits, hits);
  const asked = single(ARGUMENTS.bins, bins);
  checkResultSize(asked + 1, records.length + 2);

  const each = records.map(hitOf);
  const lowest = count * Math.min(...each.map(leastDamage));
  const highest = count * Math.max(...each.map(greatestDamage));
  const used = reaches(lowest, highest) ? 1 : asked;
  const edges = [...Array.from({ length: used }, (_, bin) => lowest + ((highest - lowest) * bin) / used), highest];
  const chances = each.map((hit) => binChances(hit, count, edges));
  const rows = edges.slice(1).map((to, bin) => ({ from: edges[bin]!, to, figures: chances.map((own) => own[bin]!) }));
  return report<(typeof rows)[number]>(table.language, [FROM, TO, ...namedColumns(records, "chance")], rows);
};

export function clearChance(build: Build, skills: readonly Skill[], hp: number, rounds: number): number {
  const hits = rounds * hitsIn(skills);
  checkLimit(hits, LIMITS.hits, { en: "hits in all the rounds", ko: "모든 사이클의 타격" });
  // A single skill is KILLPROB's question, which is answered exactly at the jumps too.
  if (skills.length === 1 && hits <= MOST_HITS) return killChance(withSkill(build, skills[0]!), hp, hits);
  return rotationKillChance(build, skills, rounds, hp)(hp);
}

export const CLEARPROB: Formula = (builds, skills, hp, rounds) => {
  const [table, rotation] = [buildsReader.read(builds), recordsOf(skillsReader.read(skills))];
  const chanceOf = (build: Build, damage: number, count: number): number => clearChance(build, rotation, damage, count);
  return perRecord(table, [ARGUMENTS.hp, ARGUMENTS.rounds], [hp, rounds], chanceOf, { format: "chance" });
};

/** The fewest rounds that kill with the chance `confidence`, or undefined if they come to more hits than the limit. */
export function fewestRounds(build: Build, skills: Skill[], hp: number, confidence: number): number | undefined {
  const most = Math.floor(LIMITS.hits / hitsIn(skills));
  const isEnough = (count: number): boolean => reaches(clearChance(build, skills, hp, count), confidence);
  const rounds = firstPassingNear(Math.ceil(hp / meanOver(build, skills)), 1, most + 1, isEnough);
  return rounds > most ? undefined : rounds;
}

/** The chance to kill against the target's hp, from where it is nearly certain to where it is nearly 0. */
export function clearCurve(build: Build, skills: readonly Skill[], rounds: number): Point[] {
  const mean = rounds * meanOver(build, skills);
  if (mean === 0) return [];
  const [step, chanceOf] = [HP_STEP * mean, rotationKillChance(build, skills, rounds, mean)];
  const chanceAt = (steps: number): number => chanceOf(steps * step);
  const fallTo = (chance: number): number => firstPassing(1, MOST_MEANS / HP_STEP, (steps) => chanceAt(steps) < chance);
  const [first, last] = [fallTo(0.999) - 1, fallTo(0.001)];
  const places = Array.from({ length: HP_POINTS + 1 }, (_, point) => first + ((last - first) * point) / HP_POINTS);
  return places.map((steps) => [steps * step, chanceAt(steps)]);
}

/** The chance of a roll in each 2% band between the ends, and of one on each end. */
export function rollChances(build: Build): Record<"bands" | "ends", Point[]> {
  const { roll } = hitOf(build);
  const bands: Point[] = [];
  // Just under the top, so that the last band leaves out the rolls on that end.
  for (let edge = MAX_ROLL - 1e-6; edge - ROLL_BAND >= roll.floor; edge -= ROLL_BAND) {
    bands.unshift([Number((edge - ROLL_BAND / 2).toFixed(4)), rollCdf(roll, edge) - rollCdf(roll, edge - ROLL_BAND)]);
  }
  const top: Point = [MAX_ROLL, maxRollChance(roll)];
  return { bands, ends: roll.floor < MAX_ROLL ? [[roll.floor, rollCdf(roll, roll.floor)], top] : [top] };
}
