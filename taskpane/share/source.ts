import { Failure, type Language, sayIn } from "../../src/cells";
import type { FormField, FormRecord, FormTable, GameModel, Inputs } from "../contract";
import { shortNames } from "../forms/names";
import { asCaption, cellOf, described, formFields } from "../forms/typed";
import { inUse, recordsIn, textsOf } from "../state/inputs";
import { writeLink } from "../state/link";
import type { Source } from "./post";

/** A park's every ride, or every type that it can build, would bury the answer in a post. The link has them all. */
const MOST_LISTED = 12;

/** Throws a Failure if the inputs are too large for a link. */
export function linkTo(game: GameModel, inputs: Inputs): string {
  return writeLink(new URL("index.html", location.href).href, { game, inputs: game.forLink?.(inputs) ?? inputs });
}

export function gameSource(game: GameModel, inputs: Inputs, language: Language): Source {
  const lines = inputLines(game, game.forLink?.(inputs) ?? inputs, language);
  try {
    return { lines, link: linkTo(game, inputs) };
  } catch (thrown) {
    if (thrown instanceof Failure) return { lines };
    throw thrown;
  }
}

/** All that is set in the tables in use, and in the settings. */
export function inputLines({ tables, settings, views }: GameModel, inputs: Inputs, language: Language): string[] {
  const settingsOf = (some: typeof views): FormField[] => some.flatMap((view) => view.settings ?? []);
  const idle = settingsOf(views).filter((setting) => !settingsOf(inUse(views, inputs)).includes(setting));
  const own = Object.values(settings).filter((setting) => !idle.includes(setting) && !setting.isUnlisted);
  const lines = inUse(tables, inputs).flatMap((table) => tableLines(table, recordsIn(inputs, table.key), language));
  return [...lines, asCaption(valuesIn(own, inputs.settings, language))].filter(Boolean);
}

function tableLines(table: FormTable, records: readonly FormRecord[], language: Language): string[] {
  const fields = Object.values(formFields(table.reader.kind.fields)).filter(({ key }) => key !== "name");
  const names = shortNames(table, records, language);
  const lines = records.slice(0, MOST_LISTED).map((record, index) => {
    const unsaid = textsOf(record, "name").some(Boolean) ? fields : fields.filter(({ key }) => key !== table.namedBy);
    return [names[index], valuesIn(unsaid, record, language)].filter(Boolean).join(": ");
  });
  const others = records.length - lines.length;
  return others > 0
    ? [...lines, `${table.title[language]}: ${sayIn(language)(`${others} more`, `외 ${others}개`)}`]
    : lines;
}

function valuesIn(fields: readonly FormField[], record: FormRecord, language: Language): string {
  const values = fields.flatMap(({ key, field }) => {
    const texts = textsOf(record, key).filter((text) => cellOf(field, text) !== "");
    if (texts.length > MOST_LISTED) return `${field.label[language]} (${texts.length})`;
    return texts.map((text) => described(field, text, language));
  });
  return values.join(", ");
}
