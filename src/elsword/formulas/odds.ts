import {
  checkResultSize,
  clip,
  type Figure,
  type Formula,
  noAnswer,
  perRecord,
  recordsOf,
  report,
  showNumber,
  showPercent,
  single,
} from "../../cells";
import { reaches } from "../../math/rounding";
import { ARGUMENTS, MOST_HITS } from "../fields";
import { type Build, hitOf } from "../rules/build";
import { greatestDamage, leastDamage } from "../rules/damage";
import { hitsToKill, Total } from "../rules/total";
import { buildsReader } from "./builds";
import { namedColumns } from "./columns";

export function killChance(build: Build, hp: number, hits: number): number {
  return new Total(hitOf(build), hits).killChance(hp);
}

export const KILLPROB: Formula = (builds, hp, hits) =>
  perRecord(buildsReader.read(builds), [ARGUMENTS.hp, ARGUMENTS.hits], [hp, hits], killChance, { format: "chance" });

export const HITS: Formula = (builds, hp, confidence) =>
  perRecord(buildsReader.read(builds), [ARGUMENTS.hp, ARGUMENTS.confidence], [hp, confidence], fewestHits);

export function fewestHits(build: Build, hp: number, confidence: number): Figure {
  const hits = hitsToKill(hitOf(build), hp, confidence, MOST_HITS);
  if (hits !== undefined) return hits;
  const [name, most] = [clip(build.name, 60), showNumber(MOST_HITS)];
  const [damage, chance] = [showNumber(hp), showPercent(confidence)];
  return noAnswer({
    en: `${name} needs more than the limit of ${most} hits to deal ${damage} with a chance of ${chance}. Check hp and the skill.`,
    ko: `${name} 빌드가 ${chance} 확률로 ${damage} 데미지를 주려면 한도인 ${most}타를 넘습니다. 체력(hp)과 스킬을 확인하세요.`,
  });
}

export const DISTRIBUTION: Formula = (builds, hits, bins) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  const count = single(ARGUMENTS.totalledHits, hits);
  const asked = single(ARGUMENTS.bins, bins);
  checkResultSize(asked + 1, records.length + 2);

  const each = records.map(hitOf);
  const lowest = count * Math.min(...each.map(leastDamage));
  const highest = count * Math.max(...each.map(greatestDamage));
  const rows = reaches(lowest, highest) ? 1 : asked;
  const edges = [...Array.from({ length: rows }, (_, row) => lowest + ((highest - lowest) * row) / rows), highest];
  const chances = each.map((hit) => new Total(hit, count).binChances(edges));
  return report<{ from: number; to: number; figures: number[] }>(
    table.language,
    [
      { key: "from", header: { en: "From", ko: "구간 시작" }, format: "whole" },
      { key: "to", header: { en: "To", ko: "구간 끝" }, format: "whole" },
      ...namedColumns(records, "chance"),
    ],
    edges.slice(1).map((to, bin) => ({ from: edges[bin]!, to, figures: chances.map((own) => own[bin]!) })),
  );
};
