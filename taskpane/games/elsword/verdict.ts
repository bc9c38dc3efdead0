import type { Say, Wording } from "../../../src/cells";
import { type Contender, standingOf } from "../../../src/elsword/formulas/ranking";
import type { FilledForm, FormField, FormTable } from "../../contract/form";
import { described } from "../../forms/typed";
import { shown } from "../../number-formats";
import { textsOf } from "../../state/inputs";

const MOST_DECIDERS = 5;

/** Which of some builds or characters is the strongest. `measure` says what the figures are: "a hit". */
export function verdictOn(contenders: readonly Contender[], measure: Wording, say: Say): string {
  const { best, next, lead } = standingOf(contenders);
  const [name, figure, { en, ko }] = [best.name, shown(best.figure, "whole"), measure];
  if (!next) return say(`${name} deals ${figure} ${en} on average.`, `${name}의 ${ko} 데미지는 ${figure}입니다.`);
  if (lead === 0) {
    return say(
      `${name} and ${next.name} tie, at ${figure} ${en}.`,
      `${name}, ${next.name} 모두 ${ko}이 같습니다: ${figure}.`,
    );
  }
  if (lead === Infinity) {
    return say(
      `${name} deals ${figure} ${en}, and ${next.name} nothing.`,
      `${name}의 ${ko}은 ${figure}이고, ${next.name} 쪽은 데미지가 없습니다.`,
    );
  }
  const [margin, other] = [shown(lead, "chance"), shown(next.figure, "whole")];
  return say(
    `${name} is ${margin} stronger than ${next.name}: ${figure} ${en} against ${other}.`,
    `${name} 쪽이 ${next.name}보다 ${margin} 강합니다. ${ko} ${figure} 대 ${other}.`,
  );
}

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
  const differs = (field: FormField): boolean => field.key !== "name" && worded(best, field) !== worded(next, field);
  const own = [best, next].map((each) => {
    const figures = listed(each, all.filter(differs));
    return figures && `${each.name}: ${figures}`;
  });
  return [
    ...own,
    listed(
      best,
      setting.filter((field) => !differs(field)),
    ),
  ].filter(Boolean);
}
