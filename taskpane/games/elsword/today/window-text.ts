import {
  attempt,
  badInput,
  CellError,
  clip,
  Failure,
  type Field,
  isFraction,
  orThrow,
  parseNumber,
  quote,
  readValue,
  type Wording,
} from "../../../../src/cells";
import type { FormRecord } from "../../../contract";
import { typedOf } from "../../../forms/typed";
import { changed, textsOf } from "../../../state/inputs";
import { LABELS, type Line, linesIn } from "./window-lines";

/** A stat window is some forty short lines. */
const LONGEST_TEXT = 20_000;

const RANGE_WORDS = /range|범위/i;
const MULTIPLES: Readonly<Record<string, number>> = { k: 1_000, 천: 1_000, 만: 10_000 };

const because = (en: string, ko: string): CellError => badInput({ en, ko });

function valueOf(field: Field, figure: string): number {
  const multiple = isFraction(field) ? undefined : MULTIPLES[figure.slice(-1).toLowerCase()];
  const number = parseNumber(multiple ? figure.slice(0, -1) : figure);
  const [isPercentage, hasSign] = [isFraction(field), figure.includes("%")];
  if (number === undefined) throw because("its figure is not a number.", "값이 숫자가 아닙니다.");
  // A spreadsheet's 1.5 is 150%, but a player's may be 1.5%.
  if (isPercentage && !hasSign && number > 0 && number <= 10) {
    throw because(
      "it could be a percentage or a fraction. Add the % sign.",
      "퍼센트인지 비율인지 알 수 없습니다. % 기호를 붙이세요.",
    );
  }
  if (!isPercentage && /^\d{1,3}(\.\d+|,\d\d?)$/.test(figure)) {
    throw because("its mark may part thousands. Type only digits.", "천 단위 구분 같습니다. 숫자만 적으세요.");
  }
  if (!isPercentage && hasSign) throw because("it must be a number, not a percentage.", "퍼센트가 아닌 수여야 합니다.");
  const cell = multiple ? number * multiple : isPercentage && !hasSign ? `${figure}%` : figure;
  return Number(orThrow(readValue(field, cell)));
}

/** A line's values, by field key. Throws why it must be left out. */
function valuesIn({ label, figures, isRange }: Line): Record<string, number> {
  const meaning = LABELS.meaningOf(isRange ? label.replace(RANGE_WORDS, "").replace(/[[\]]/g, "") : label);
  if (meaning === "skipped" || meaning?.key === "name") return {};
  if (!meaning) throw because("there is no known label before the figure.", "값 앞에 아는 항목 이름이 없습니다.");
  if (figures.length > (isRange && meaning.key === "attack" ? 2 : 1)) {
    throw because("it has several figures. Paste one set at a time.", "값이 여러 개입니다. 하나씩 붙여 넣으세요.");
  }
  const [first = 0, maxAttack] = figures.map((figure) => valueOf(meaning.field, figure.trim()));
  if (maxAttack === undefined) return { [meaning.key]: first };
  // As in 15~20만, where the multiple is meant for both ends.
  if (maxAttack > 10 * first) throw because("write both ends of its range in full.", "범위의 양 끝을 다 적으세요.");
  // The tooltip's "range" starts below the window's attack, so only its top is of use.
  return RANGE_WORDS.test(label) ? { maxAttack } : { attack: first, maxAttack };
}

/** The window's figures by field key, with remarks on what was left out or chosen. */
export function readWindow(pasted: string): { values: Map<string, number>; remarks: Wording[] } {
  if (pasted.length > LONGEST_TEXT) {
    throw new Failure({
      en: "That text is too long for a stat window. Paste only the window's lines.",
      ko: "상태창이라기에는 글이 너무 깁니다. 상태창의 줄만 붙여 넣으세요.",
    });
  }
  const found: Record<string, number[]> = {};
  const remarks: Wording[] = [];
  const remark = (en: string, ko: string): number => remarks.push({ en, ko });
  for (const line of linesIn(pasted)) {
    const read = attempt(() => valuesIn(line));
    const quoted = quote(`${line.label} ${line.figures.join(line.isRange ? "~" : " ")}`);
    if (read instanceof CellError) {
      remark(`${quoted} is left out: ${read.text.en}`, `${quoted} 줄은 넣지 않았습니다: ${read.text.ko}`);
    } else for (const [key, value] of Object.entries(read)) (found[key] ??= []).push(value);
  }

  const values = new Map<string, number>();
  for (const [key, figures] of Object.entries(found)) {
    const { en, ko } = LABELS.kind.fields[key]!.label;
    // The window shows both kinds of attack, of which a class builds on one. Any other line has one figure.
    const [isAttack, agree] = [key === "attack" || key === "maxAttack", new Set(figures).size === 1];
    if (agree || isAttack) values.set(key, Math.max(...figures));
    if (agree) continue;
    if (isAttack) remark(`The highest figure for ${en} is taken.`, `${ko} 값 중 가장 높은 것을 넣었습니다.`);
    else remark(`There are different figures for ${en}, so it is left out.`, `${ko} 값이 서로 달라 넣지 않았습니다.`);
  }
  if (values.size > 0) return { values, remarks };
  const [first] = remarks;
  throw new Failure({
    en: `No stat was found. Put each label before its figure, as in "Critical 86.4%". ${clip(first?.en ?? "", 200)}`.trim(),
    ko: `스탯을 찾지 못했습니다. "크리티컬 확률 86.4%"처럼 항목 이름 뒤에 값을 적으세요. ${clip(first?.ko ?? "", 200)}`.trim(),
  });
}

/** Only the boxes that were named change. A list keeps its buffs, which follow the window's line. */
export function withWindow(record: FormRecord, values: ReadonlyMap<string, number>): FormRecord {
  const changes = [...values].map(([key, value]) => {
    const field = LABELS.kind.fields[key]!;
    const text = typedOf(field, value);
    return [key, field.list ? [text, ...textsOf(record, key).slice(1)] : text];
  });
  return changed(record, Object.fromEntries(changes));
}
