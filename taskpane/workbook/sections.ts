import type { FilledForm, FormField, FormTable } from "../contract/form";
import type { Argument, Reference, Section, SectionCell } from "../contract/section";
import {
  type Field,
  type Formula,
  isFraction,
  isNumberField,
  type Language,
  type NumberFormat,
  type Plain,
  sayIn,
  type Wording,
} from "../../src/cells";
import type { FormRecord } from "../contract/inputs";
import { asCaption } from "../forms/form-field";
import { distinct } from "../forms/names";
import { linesOf, transposed } from "../forms/tables";
import { cellOf, typedOf, vocabularyOf } from "../forms/typed";
import { excelFormat } from "../number-formats";
import type { Area, SheetCell, SheetChart } from "../contract/workbook";

const SPARE_RECORDS = 2;

export function isReference(argument: Argument): argument is Reference {
  return typeof argument === "object" && argument !== null && !Array.isArray(argument);
}

export function cellAt(section: string, row: number, column: number): Reference {
  return { section, area: { row, column, rows: 1, columns: 1 } };
}

/** The column of a section's labels. */
export function labelsOf({ section }: Reference): Reference {
  return { section, area: { columns: 1 } };
}

/** The rows of a report that has a row for each record, once the player has inserted a few more. */
export function roomFor(records: number): number {
  return 1 + records + SPARE_RECORDS;
}

function inputCell(field: Field, value: Plain, language: Language): SheetCell {
  const cell: SheetCell = { value: value === "" ? undefined : value, style: "input" };
  if (!isNumberField(field)) return { ...cell, choices: vocabularyOf(field)?.terms.map(({ name }) => name[language]) };
  return { ...cell, format: isFraction(field) ? "0.0#%" : excelFormat(field.unit?.sizes.dollars ? "money" : "auto") };
}

export function titleSection(title: Wording, language: Language): Section {
  const note = sayIn(language)(
    "Change a blue input, and the results follow.",
    "파란 입력값을 고치면 결과가 따라 바뀝니다.",
  );
  return { heading: title[language], note };
}

/**
 * One of the form's tables, to be edited in the sheet. Its id is the table's key. `spare` adds blank records to fill
 * in, and `keys` labels that no record has yet.
 */
export function tableSection(
  table: FormTable,
  records: readonly FormRecord[],
  language: Language,
  { spare = 0, keys }: { spare?: number; keys?: readonly string[] } = {},
): Section {
  const { key } = table;
  const lines = linesOf(table, records, language, keys);
  const isDown = table.labelsRun === "down";
  const cells = lines.map(({ field, cells }, line) =>
    [asCaption(field.label[language]), ...cells, ...new Array<string>(spare).fill("")].map(
      (value, position): SectionCell => {
        const isHeader = (isDown ? line : position) === 0;
        return isHeader || position === 0
          ? { value, style: isHeader ? "header" : "label" }
          : inputCell(field, value, language);
      },
    ),
  );

  // A record that goes by its unit's name must not keep that name when the unit is changed.
  const kindLine = lines.findIndex(({ field }) => field === table.reader.kind.fields[table.namedBy ?? ""]);
  const kinds = (lines[kindLine]?.cells ?? []).map(String);
  for (const [index, numbered] of distinct(kinds).entries()) {
    const name = cells[0]![index + 1]!;
    if (name.value !== kinds[index]) continue;
    if (isDown) Object.assign(name, { value: numbered, formulaOf: numberedKind(key, kindLine, index + 1) });
    else name.repeats = cellAt(key, index + 1, kindLine);
  }
  return { id: key, follows: key, heading: table.title[language], cells: isDown ? cells : transposed(cells) };
}

/** The formula for "Spearmen", or "Spearmen (2)" where an earlier record is of that unit too. */
function numberedKind(section: string, row: number, column: number): SectionCell["formulaOf"] {
  return (addressOf) => {
    const own = addressOf(cellAt(section, row, column));
    const count = `COUNTIF(${addressOf({ section, area: { row, rows: 1, columns: column + 1 } })},${own})`;
    return `${own}&IF(${count}>1," ("&${count}&")","")`;
  };
}

/** The settings, one a row, with their values in the second column. Its id is "settings". */
export function settingsSection(form: FilledForm, settings: readonly FormField[]): Section {
  const { language, say } = form;
  const cells = settings.map((setting): SectionCell[] => {
    const { field } = setting;
    const value = cellOf(field, typedOf(field, form.setting(setting)), language) || "";
    return [
      { value: asCaption(field.label[language]), style: "label" },
      { ...inputCell(field, value, language), follows: setting.key },
    ];
  });
  return { id: "settings", heading: say("Settings", "설정"), cells };
}

/** Stands for a section that needs a setting which the player has not given. */
export function leftOutSection({ language, say }: FilledForm, heading: string, needed: FormField): Section {
  const label = needed.field.label[language];
  return { heading, refusal: say(`It needs a valid "${label}".`, `"${label}" 값을 올바르게 입력해야 합니다.`) };
}

/**
 * The names of a table's records, lying as the records do. They spill from one formula, as the results beside them do,
 * so that an inserted record cannot put a figure under another's name.
 */
export function recordNames(section: string, count: number, labelsRun: FormTable["labelsRun"]): SectionCell[] {
  const isRow = labelsRun === "down";
  const formulaOf: SectionCell["formulaOf"] = (addressOf) => {
    const line = addressOf({ section, area: isRow ? { rows: 1 } : { columns: 1 } });
    return `INDEX(${line},${isRow ? `1,SEQUENCE(1,COLUMNS(${line})-1,2)` : `SEQUENCE(ROWS(${line})-1,1,2),1`})&""`;
  };
  return Array.from({ length: count }, (_, index) => ({
    repeats: isRow ? cellAt(section, 0, index + 1) : cellAt(section, index + 1, 0),
    style: isRow ? "header" : "label",
    ...(index === 0 ? { formulaOf } : { isSpilledInto: true }),
  }));
}

/** A header row for results that lie as the records of a table with its labels down. */
export function namesRow(corner: string, section: string, count: number): SectionCell[] {
  return [{ value: corner, style: "header" }, ...recordNames(section, count, "down")];
}
