import { badInput, type Column, filledValues, type Formula, recordsOf, report, type Wording } from "../../cells";
import { type Estimate, fitCensoredNormal } from "../../math/censored-fit";
import { ARGUMENTS } from "../fields";
import { hitOf } from "../rules/build";
import { type RollLog, rollLogOf } from "../rules/fit";
import { maxRollChance, rollCdf } from "../rules/roll";
import { buildsReader } from "./builds";
import { toHundredths } from "./figures";

const FEWEST_HITS = 10;

const COLUMNS: Column<{ quantity: Wording } & Record<"value" | "standardError" | "model", number | "">>[] = [
  { key: "quantity", header: { en: "Quantity", ko: "항목" } },
  { key: "value", header: { en: "Observed", ko: "관측값" } },
  { key: "standardError", header: { en: "Standard error", ko: "표준 오차" } },
  { key: "model", header: { en: "Model", ko: "모델값" } },
];

export const FIT: Formula = (builds, damages) => {
  const table = buildsReader.read(builds);
  const records = recordsOf(table);
  if (records.length > 1) {
    throw badInput({
      en: `builds holds ${records.length} builds, but a log comes from one. Select the labels and that one build only.`,
      ko: `builds에 빌드가 ${records.length}개 있지만, 기록은 빌드 하나의 것이어야 합니다. 항목 이름과 그 빌드만 선택하세요.`,
    });
  }
  const hit = hitOf(records[0]!);
  const logged = filledValues(ARGUMENTS.damages, damages).filter((damage) => damage !== 0);
  const log = rollLogOf(hit, logged);
  checkLog(log, logged.length);

  const { roll } = hit;
  const { mean, sigma } = fitCensoredNormal(log);
  const shareAt = ({ count }: RollLog["low"]): Estimate => {
    const value = count / logged.length;
    return { value, standardError: Math.sqrt((value * (1 - value)) / logged.length) };
  };
  return report(table.language, COLUMNS, [
    { quantity: { en: "Hits", ko: "타수" }, value: logged.length, standardError: "", model: "" },
    { quantity: { en: "Centre", ko: "중심" }, ...mean, model: roll.centre },
    { quantity: { en: "Sigma", ko: "시그마" }, ...sigma, model: roll.sigma },
    { quantity: { en: "Max share", ko: "최댓값 비율" }, ...shareAt(log.high), model: maxRollChance(roll) },
    { quantity: { en: "Min share", ko: "최솟값 비율" }, ...shareAt(log.low), model: rollCdf(roll, roll.floor) },
  ]);
};

function checkLog({ inside, stray, least, greatest }: RollLog, hits: number): void {
  const [from, to] = [least, greatest].map(toHundredths);
  if (stray !== undefined) {
    throw badInput({
      en: `damages holds ${stray}, but this build's non-critical hits run from ${from} to ${to}. Remove it if it is a critical hit or another build's; otherwise check the build and the target.`,
      ko: `데미지 기록(damages)에 ${stray}이(가) 있는데, 이 빌드의 크리티컬이 아닌 타격은 ${from}~${to}입니다. 크리티컬이나 다른 빌드의 기록이면 지우고, 아니면 빌드와 대상 설정을 확인하세요.`,
    });
  }
  if (hits < FEWEST_HITS) {
    throw badInput({
      en: `A fit needs at least ${FEWEST_HITS} hits, and damages holds ${hits}. Log more hits.`,
      ko: `추정하려면 ${FEWEST_HITS}타 이상이 필요한데 데미지 기록(damages)에는 ${hits}타뿐입니다. 기록을 더 모으세요.`,
    });
  }
  if (inside.every((roll) => roll === inside[0])) {
    throw badInput({
      en: `damages needs two different hits between the ends, ${from} and ${to}, to show a spread. Log more hits, or use a build with less Maximize.`,
      ko: `데미지 기록(damages)에 양 끝(${from}, ${to}) 사이의 서로 다른 값이 둘 이상 있어야 합니다. 기록을 더 모으거나 극대화가 낮은 빌드로 기록하세요.`,
    });
  }
}
