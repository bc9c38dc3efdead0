import { badInput, type CellError } from "./errors";
import { type Field, isFraction, isNumberField } from "./fields";
import { LIMITS } from "./limits";
import { type Ambiguity, nameKey, Vocabulary } from "./names";
import { narrowed } from "./numbers";
import { unitInRemark, unitNamed } from "./units";
import { quote, type Wording } from "./wording";

export type FieldSet = Readonly<Record<string, Field>> & { readonly name: Field };

/** What one kind of table may hold. */
export interface TableKind<Fields extends FieldSet = FieldSet> {
  /** The argument that takes it: "builds". */
  argument: string;
  /** What an unnamed record is called, before its number: "Build". */
  noun: string;
  fields: Fields;
  /** The keys of the fields whose labels must be there: all of any one of these sets. */
  needs: readonly (readonly string[])[];
  /** Labels to skip without complaint, beside those for notes. */
  ignored?: readonly string[];
  ambiguous?: readonly Ambiguity[];
}

/** A label that names a field. `scale` is the size of the unit in its brackets, or why that unit is refused. */
export interface KnownLabel {
  key: string;
  field: Field;
  scale: number | CellError;
}

const NOTES = ["note", "notes", "comment", "comments", "memo", "메모", "비고"];
const PLAIN_NUMBERS: Wording = { en: "plain numbers", ko: "기본" };
const REMARK = /[([{【〔]([^()[\]{}【】〔〕]*)[)\]}】〕]/g;

/** Tells what a table's labels mean. */
export class Labels {
  readonly vocabulary: Vocabulary<string>;
  private readonly skipped: Set<string>;

  constructor(readonly kind: TableKind) {
    const terms = Object.entries(kind.fields).map(([key, { label, aliases }]) => ({
      value: key,
      name: label,
      aliases,
    }));
    this.vocabulary = new Vocabulary(terms, kind.ambiguous);
    this.skipped = new Set([...NOTES, ...(kind.ignored ?? [])].map(nameKey));
  }

  meaningOf(label: string): KnownLabel | "skipped" | undefined {
    if (/^\s*[#＃]/.test(label)) return "skipped";
    if (label.length > LIMITS.textLength) return undefined;
    // "critical (points)" is the field "critical points", where there is one.
    const whole = remarksOf(label).some((remark) => unitNamed(remark) === "points")
      ? this.vocabulary.find(label)
      : undefined;
    const key = (whole ?? this.vocabulary.find(withoutRemarks(label)))?.value;
    const field = key === undefined ? undefined : this.kind.fields[key];
    if (key !== undefined && field) return { key, field, scale: scaleOf(label, field) };
    return this.skipped.has(nameKey(withoutRemarks(label))) ? "skipped" : undefined;
  }

  /** Whether a table with the labels of these fields has all that it needs. */
  areEnough(keys: ReadonlySet<string>): boolean {
    return this.kind.needs.some((set) => set.every((key) => keys.has(key)));
  }

  refuse(label: string): CellError {
    return this.vocabulary.refuse(withoutRemarks(label.slice(0, LIMITS.textLength)), {
      en: `${quote(label)} is not a known label. Correct it, or put # before it to skip that line.`,
      ko: `${quote(label)}은(는) 알 수 없는 항목입니다. 고치거나, 건너뛰려면 앞에 #을 붙이세요.`,
    });
  }
}

function withoutRemarks(label: string): string {
  return narrowed(label).replace(REMARK, " ");
}

function remarksOf(label: string): string[] {
  return (
    narrowed(label)
      .match(REMARK)
      ?.map((remark) => remark.slice(1, -1)) ?? []
  );
}

function scaleOf(label: string, field: Field): number | CellError {
  if (!isNumberField(field)) return 1;
  const remark = remarksOf(label).join();
  const unit = remark === "" ? undefined : unitInRemark(remark, field.unit);
  if (unit === undefined || unit === (isFraction(field) ? "percent" : "points")) return 1;
  // Only a unit that stands without a figure can be the values' own: "age (after 2 years)" might be in months.
  const size = field.unit?.sizes[unit];
  if (size === 1 || (size !== undefined && !/\d/.test(remark))) return size;
  const own: Wording = field.unit?.symbol ?? (isFraction(field) ? { en: "%", ko: "%" } : PLAIN_NUMBERS);
  return badInput(
    `The label ${quote(label)} names a unit that ${field.label.en} cannot take. Give the values in ${own.en}, and change the label.`,
    `${quote(label)} 항목의 단위는 ${field.label.ko}에 쓸 수 없습니다. 값을 ${own.ko} 단위로 바꾸고 항목 이름도 고치세요.`,
  );
}
