import {
  type Cell,
  checkLimit,
  clip,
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
import { type Build, hitOf } from "../rules/build";
import { greatestDamage, leastDamage } from "../rules/damage";
import { reaches } from "../../math/rounding";
import { hitsToKill, Total } from "../rules/total";
import { ARGUMENTS, MOST_HITS } from "./arguments";
import { buildsReader } from "./builds";
import { HEADERS } from "./headers";

const MOST_DISTRIBUTIONS = 20;
const REMEMBERED_TOTALS = 16;

/** A total keeps its series, so the same build and hits answer a second hp for almost nothing. */
const recentTotals: { build: Build; total: Total }[] = [];

function totalOf(build: Build, hits: number): Total {
  const known = recentTotals.find((recent) => recent.build === build && recent.total.hits === hits);
  if (known) return known.total;
  const total = new Total(hitOf(build), hits);
  if (recentTotals.unshift({ build, total }) > REMEMBERED_TOTALS) recentTotals.pop();
  return total;
}

export const KILLPROB: Formula = (builds, hp, hits) =>
  perRecord(
    buildsReader.read(builds),
    [ARGUMENTS.hp, ARGUMENTS.hits],
    [hp, hits],
    (build, damage, count) => totalOf(build, count).killChance(damage),
    LIMITS.slowResults,
  );

export const HITS: Formula = (builds, hp, confidence) =>
  perRecord(
    buildsReader.read(builds),
    [ARGUMENTS.hp, ARGUMENTS.confidence],
    [hp, confidence],
    fewestHits,
    LIMITS.slowResults,
  );

function fewestHits(build: Build, hp: number, confidence: number): Cell {
  const hits = hitsToKill(hitOf(build), hp, confidence, MOST_HITS, (count) => totalOf(build, count));
  if (hits !== undefined) return hits;
  const [name, most, damage, chance] = [
    clip(build.name, 60),
    showNumber(MOST_HITS),
    showNumber(hp),
    showPercent(confidence),
  ];
  return noAnswer(
    `${name} needs more than the limit of ${most} hits to deal ${damage} with a chance of ${chance}. Check hp and the skill.`,
    `${name} 빌드가 ${chance} 확률로 ${damage} 데미지를 주려면 한도인 ${most}타를 넘습니다. 체력(hp)과 스킬을 확인하세요.`,
  );
}

export const DISTRIBUTION: Formula = (builds, hits, bins) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  checkLimit(records.length, MOST_DISTRIBUTIONS, { en: "builds in one distribution", ko: "분포를 구할 빌드" });
  const count = single(ARGUMENTS.totalledHits, hits);
  const asked = single(ARGUMENTS.bins, bins);

  const each = records.map(hitOf);
  const lowest = count * Math.min(...each.map(leastDamage));
  const highest = count * Math.max(...each.map(greatestDamage));
  const rows = reaches(lowest, highest) ? 1 : asked;
  const edges = [...Array.from({ length: rows }, (_, row) => lowest + ((highest - lowest) * row) / rows), highest];
  const columns = each.map((hit) => new Total(hit, count).binChances(edges));
  return report(
    table.language,
    [HEADERS.from, HEADERS.to, ...records.map(({ name }) => name)],
    edges.slice(1).map((to, row) => [edges[row]!, to, ...columns.map((chances) => chances[row]!)]),
  );
};
