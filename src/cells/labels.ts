import { badInput, type CellError } from "./errors";
import { type Field, isFraction, isNumberField, YES_OR_NO } from "./fields";
import { LIMITS } from "./limits";
import { type Ambiguity, nameKey, Vocabulary } from "./names";
import { narrowed } from "./numbers";
import { unitInRemark } from "./units";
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
  /** Those of the ignored labels that are refused in a table that has none of the fields in `needs`. */
  hints?: { labels: readonly string[]; needs: readonly string[]; refusal: Wording };
  ambiguous?: readonly Ambiguity[];
  /** A record with a name and only empty cells is a heading or a footnote, where a name alone cannot be a record. */
  hasHeadings?: true;
  /** Its records are added up, so a last one named "Total" is refused whatever its figures. */
  addsUp?: true;
  /** Labels with no values are a table of no records, rather than a selection that missed them. */
  mayBeEmpty?: true;
}

/** A label that names a field. */
export interface KnownLabel {
  key: string;
  field: Field;
  /** The size of the unit in its brackets, or why that unit is refused. */
  scale: number | CellError;
  saysPercent: boolean;
}

const NOTES = new Set(
  "note notes comment comments remark remarks memo memos no nos 번호 메모 비고".split(" ").map(nameKey),
);
const COMMENTED_OUT = /^\s*[#＃]/;
const OR_NAMES: Wording = {
  en: ' If the line holds names, label it "name".',
  ko: ' 이름을 적은 줄이라면 "이름"으로 바꾸세요.',
};
const REMARK = /[([{【〔]([^()[\]{}【】〔〕]*)[)\]}】〕]/g;

/** Tells what a table's labels mean. */
export class Labels {
  readonly vocabulary: Vocabulary<string>;
  private readonly skipped: Set<string>;

  constructor(readonly kind: TableKind) {
    const terms = Object.entries(kind.fields).map(([value, { label: name, aliases }]) => ({ value, name, aliases }));
    this.vocabulary = new Vocabulary(terms, kind.ambiguous);
    this.skipped = new Set([...NOTES, ...(kind.ignored ?? []).map(nameKey)]);
  }

  meaningOf(label: string): KnownLabel | "skipped" | undefined {
    if (COMMENTED_OUT.test(label)) return this.countedBy(label) ?? "skipped";
    if (label.length > LIMITS.textLength) return undefined;
    for (const reading of readingsOf(label)) {
      const key = this.vocabulary.find(reading)?.value;
      if (key !== undefined) {
        const field = this.kind.fields[key]!;
        const saysPercent = isFraction(field) && unitInRemark(remarksOf(label).join(), undefined) === "percent";
        return { key, field, scale: scaleOf(label, field), saysPercent };
      }
      if (this.skipped.has(nameKey(reading))) return "skipped";
      if (this.vocabulary.isAmbiguous(reading)) return undefined;
    }
    return undefined;
  }

  /** The count that a label such as "# of hits" names. */
  private countedBy(label: string): KnownLabel | undefined {
    const [, things] = /^\s*[#＃]\s*of\s+(\p{L}.*)/iu.exec(label) ?? [];
    const meanings = things === undefined ? [] : [this.meaningOf(`number of ${things}`), this.meaningOf(things)];
    return meanings.find((meaning): meaning is KnownLabel => isKnown(meaning) && meaning.field.kind === "count");
  }

  /** Whether some field could hold these words, which could then be no title and no name. */
  isValue(words: string): boolean {
    const vocabularies = Object.values(this.kind.fields).map((field) =>
      field.kind === "choice" && !field.namesRecords ? field.choices : isNumberField(field) ? field.words : undefined,
    );
    return [YES_OR_NO, ...vocabularies].some((vocabulary) => vocabulary?.find(words));
  }

  /** Whether a table with the labels of these fields has all that it needs. */
  areEnough(keys: ReadonlySet<string>): boolean {
    return this.kind.needs.some((set) => set.every((key) => keys.has(key)));
  }

  /** Why a table with the labels of these fields cannot skip this label, if it cannot. */
  whyNotSkipped(label: string, keys: ReadonlySet<string | undefined>): CellError | undefined {
    const { hints } = this.kind;
    if (!COMMENTED_OUT.test(label)) {
      const isHint = hints?.labels.some((hint) => readingsOf(label).map(nameKey).includes(nameKey(hint)));
      return hints && isHint && !hints.needs.some((key) => keys.has(key)) ? badInput(hints.refusal) : undefined;
    }
    // The # of "# hits" may stand for "number of".
    const meant = this.meaningOf(label.replace(COMMENTED_OUT, ""));
    if (!isKnown(meant) || !("refusesZero" in meant.field) || keys.has(meant.key)) return undefined;
    const { en, ko } = meant.field.label;
    return badInput({
      en: `${quote(label)} would be skipped, because it starts with #. Label it "${en}" to count it, or "note" to skip it.`,
      ko: `${quote(label)} 항목은 #으로 시작해서 건너뛰게 됩니다. 계산에 넣으려면 "${ko}", 건너뛰려면 "메모"로 바꾸세요.`,
    });
  }

  refuse(label: string, mayHeadNames = false): CellError {
    const orNames = mayHeadNames ? OR_NAMES : { en: "", ko: "" };
    const readings = readingsOf(label.slice(0, LIMITS.textLength));
    const meant = readings.find((reading) => this.vocabulary.isAmbiguous(reading)) ?? readings.at(-1) ?? "";
    return this.vocabulary.refuse(meant, {
      en: `${quote(label)} is not a known label. Correct it, or put # before it to skip that line.${orNames.en}`,
      ko: `${quote(label)}은(는) 알 수 없는 항목입니다. 고치거나, 건너뛰려면 앞에 #을 붙이세요.${orNames.ko}`,
    });
  }
}

export function isKnown(meaning: ReturnType<Labels["meaningOf"]>): meaning is KnownLabel {
  return typeof meaning === "object";
}

/** Whether a name is one that heads notes, or starts with #. */
export function headsNotes(name: unknown): boolean {
  return typeof name === "string" && (COMMENTED_OUT.test(name) || NOTES.has(nameKey(name.slice(0, LIMITS.textLength))));
}

/** What a label may stand for, best first: "Critical (damage)" is "Critical damage" before it is "Critical". */
function readingsOf(label: string): string[] {
  const bare = narrowed(label).replace(REMARK, " ");
  // Only words can make a label, and a label has few remarks.
  const words = remarksOf(label)
    .flatMap((remark) => remark.split(/[,;]/))
    .filter((part) => /\p{L}/u.test(part))
    .slice(0, 4);
  if (words.length === 0) return [bare];
  return [label, ...words.flatMap((part) => [`${bare} ${part}`, `${part} ${bare}`]), bare];
}

function remarksOf(label: string): string[] {
  return Array.from(narrowed(label).matchAll(REMARK), ([, remark = ""]) => remark);
}

function scaleOf(label: string, field: Field): number | CellError {
  if (!isNumberField(field)) return 1;
  const remark = remarksOf(label).join();
  const unit = unitInRemark(remark, field.unit);
  if (unit === undefined || unit === (isFraction(field) ? "percent" : "points")) return 1;
  // Only a unit that stands without a figure can be the values' own: "age (after 2 years)" might be in months.
  const size = field.unit?.sizes[unit];
  if (size === 1 || (size !== undefined && !/\d/.test(remark))) return size;
  const own = field.unit?.symbol ?? (isFraction(field) ? { en: "%", ko: "%" } : { en: "plain numbers", ko: "기본" });
  return badInput({
    en: `The label ${quote(label)} names a unit that ${field.label.en} cannot take. Give the values in ${own.en}, and change the label.`,
    ko: `${quote(label)} 항목의 단위는 ${field.label.ko}에 쓸 수 없습니다. 값을 ${own.ko} 단위로 바꾸고 항목 이름도 고치세요.`,
  });
}
