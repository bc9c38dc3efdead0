import type { Language } from "../../../src/cells";
import { type Contender, standingOf } from "../../../src/elsword/formulas/figures";
import type { FilledForm, FormField, FormTable, KeyFigure, Live, Reference } from "../../contract";
import { described } from "../../forms/typed";
import { shown } from "../../number-formats";
import { textsOf } from "../../state/inputs";
import { formatted, fx, sentence } from "../../workbook/references";

/** What the figures of a verdict are. */
export const MEASURES = {
  hit: { verb: "deals", en: "a hit", ko: "1타 평균" },
  rotation: { verb: "deals", en: "a rotation", ko: "사이클 평균" },
  power: { verb: "has", en: "in power", ko: "실질 전투력" },
};

type Measure = typeof MEASURES.hit;

/** The sentences of a verdict: as text for the pane, or as formulas for a sheet. `words` joins their parts. */
function wordings<T>(
  words: (text: TemplateStringsArray, ...parts: (T | string)[]) => T,
  { best, next, top, second, lead }: Record<"best" | "next" | "top" | "second" | "lead", T>,
  { verb, en, ko }: Measure,
): Record<Language, Record<"alone" | "tie" | "overNothing" | "ahead", T>> {
  return {
    en: {
      alone: words`${best} ${verb} ${top} ${en}.`,
      tie: words`${best} and ${next} tie, at ${top} ${en}.`,
      overNothing: words`${best} ${verb} ${top} ${en}, and ${next} nothing.`,
      ahead: words`${best} is ${lead} stronger than ${next}: ${top} ${en} against ${second}.`,
    },
    ko: {
      alone: words`${best}의 ${ko}은 ${top}입니다.`,
      tie: words`${best}, ${next} 모두 ${ko}이 같습니다: ${top}.`,
      overNothing: words`${best}의 ${ko}은 ${top}이고, ${next} 쪽은 데미지가 없습니다.`,
      ahead: words`${best} 쪽이 ${next}보다 ${lead} 강합니다. ${ko} ${top} 대 ${second}.`,
    },
  };
}

/** Which of some builds or characters is the strongest. */
export function verdictOn(contenders: readonly Contender[], measure: Measure, language: Language): string {
  const { best, next, lead } = standingOf(contenders);
  const [top, second] = [shown(best.figure, "whole"), shown(next?.figure, "whole")];
  const parts = { best: best.name, next: next?.name ?? "", top, second, lead: shown(lead, "chance") };
  const { alone, tie, overNothing, ahead } = wordings<string>(String.raw, parts, measure)[language];
  if (!next) return alone;
  return lead === 0 ? tie : lead === Infinity ? overNothing : ahead;
}

/** The same in a sheet, from a column of names and one of figures. `lead` is 0 for a tie. */
export function liveVerdict(
  names: Reference,
  figures: Reference,
  measure: Measure,
  language: Language,
): Record<"verdict" | "best" | "lead", Live> & { keyFigures: KeyFigure[] } {
  const [top, second] = [fx`MAX(${figures})`, fx`LARGE(${figures},2)`];
  const best = fx`INDEX(${names},MATCH(${top},${figures},0))`;
  // From the bottom up, so that a tie finds the other one.
  const next = fx`INDEX(${names},XMATCH(${second},${figures},0,-1))`;
  const lead = fx`ROUND(${top}/${second}-1,9)`;
  const texts = { top: formatted(top, "whole"), second: formatted(second, "whole"), lead: formatted(lead, "chance") };
  const { alone, tie, overNothing, ahead } = wordings<Live>(sentence, { best, next, ...texts }, measure)[language];
  const ofSeveral = fx`IF(${second}=0,IF(${top}=0,${tie},${overNothing}),IF(${lead}=0,${tie},${ahead}))`;
  const keyFigures: KeyFigure[] = [
    { caption: { en: "Strongest", ko: "가장 강한 쪽" }[language], live: best },
    { caption: { en: "Lead over the next", ko: "2위와의 차이" }[language], live: lead, format: "gain" },
  ];
  return { verdict: fx`IF(COUNT(${figures})<2,${alone},${ofSeveral})`, best, lead, keyFigures };
}

const MOST_DECIDERS = 5;

/**
 * What a verdict rests on: where the two strongest records differ, or the `main` figures of a lone one, and then the
 * `setting` that they share. The contenders are in the table's order.
 */
export function decidersOf(
  form: FilledForm,
  table: FormTable,
  contenders: readonly Contender[],
  { main, setting }: Record<"main" | "setting", readonly FormField[]>,
): string[] {
  const { best, next } = standingOf(contenders);
  const worded = (contender: Contender, { key, field }: FormField): string =>
    textsOf(form.typed(table)[contenders.indexOf(contender)], key)
      .flatMap((text) => (text.trim() === "" ? [] : described(field, text, form.language)))
      .join(", ");
  const listed = (contender: Contender, fields: readonly FormField[]): string =>
    fields
      .flatMap((field) => worded(contender, field) || [])
      .slice(0, MOST_DECIDERS)
      .join(", ");
  if (!next) return [listed(best, main), listed(best, setting)].filter(Boolean);

  const all = Object.entries(table.reader.kind.fields).map(([key, field]) => ({ key, field }));
  const differing = all.filter((box) => box.key !== "name" && worded(best, box) !== worded(next, box));
  const shared = setting.filter((box) => worded(best, box) === worded(next, box));
  const own = [best, next].map((each) => listed(each, differing) && `${each.name}: ${listed(each, differing)}`);
  return [...own, listed(best, shared)].filter(Boolean);
}
