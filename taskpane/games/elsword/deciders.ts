import { type Contender, standingOf } from "../../../src/elsword/formulas/ranking";
import type { FilledForm, FormField, FormTable } from "../../contract";
import { described } from "../../forms/typed";
import { textsOf } from "../../state/inputs";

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
