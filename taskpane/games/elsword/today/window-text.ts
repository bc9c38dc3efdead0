import {
  CellError,
  clip,
  Failure,
  isFraction,
  parseNumber,
  quote,
  readValue,
  type Wording,
} from "../../../../src/cells";
import { type KnownLabel, Labels } from "../../../../src/cells/labels";
import { CHARACTERS } from "../../../../src/elsword/fields";
import type { FormRecord } from "../../../contract/inputs";
import { typedOf } from "../../../forms/typed";
import { changed, textsOf } from "../../../state/inputs";
import { WINDOW } from "./fields";

/** A stat window is some forty short lines. */
const LONGEST_TEXT = 20_000;

/** Its thousands may be parted by any mark, or a space. */
const FIGURE = String.raw`[+−-]?\d(?:[\d.,'’]*\d)?(?:[ \u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d+)? ?%?`;
const FIGURES = new RegExp(String.raw`(${FIGURE})(?: *[~–] *(${FIGURE}))?`, "g");

const LABELS = new Labels(CHARACTERS);

/** A label, and the figures up to the next one. */
interface Line {
  label: string;
  figures: string[];
  /** Its figures are the ends of a range. */
  isRange: boolean;
}

export interface PastedWindow {
  /** The figures, by field key. */
  values: Map<string, number>;
  /** What was left out or chosen, and why. */
  remarks: Wording[];
}

/** The label that a piece of text ends with: its last line, or the last cell of that. */
function labelIn(text: string): string {
  const cells = text.split(/[\r\n\t;|]/).map((cell) => cell.replace(/^[\s"',:=•*·)-]+|[\s"',:=(+.-]+$/g, ""));
  return cells.filter((cell) => /\p{L}/u.test(cell)).at(-1) ?? "";
}

/** Cuts the text at its figures, but not at one inside a label such as "Damage above 50% HP". */
function linesIn(text: string): Line[] {
  const matches = [...text.matchAll(FIGURES)];
  const lines: Line[] = [];
  let start = 0;
  matches.forEach((match, index) => {
    const end = match.index + match[0].length;
    const longer = labelIn(text.slice(start, matches[index + 1]?.index));
    const goesOn = /^[^\r\n\t;|]*\p{L}/u.test(text.slice(end, matches[index + 1]?.index));
    if (goesOn && longer.includes(match[0].trim()) && LABELS.meaningOf(longer)) return;
    const [label, figures] = [labelIn(text.slice(start, match.index)), match.slice(1).filter(Boolean)];
    // A label that ends a line of figures belongs to the figure before it, and never to the next line's.
    const isStranded = start > 0 && /^[^\r\n]*[\r\n]\P{L}*$/u.test(text.slice(start, match.index));
    if (label === "" && lines.length > 0) lines.at(-1)!.figures.push(...figures);
    else lines.push({ label: isStranded ? "" : label, figures, isRange: figures.length > 1 });
    start = end;
  });
  return lines;
}

function valueOf({ field }: KnownLabel, figure: string): number | Wording {
  const number = parseNumber(figure);
  const isBare = isFraction(field) && !figure.includes("%") && number !== undefined;
  // A spreadsheet's 1.5 is 150%, but a player's may be 1.5%.
  if (isBare && number > 0 && number <= 10) {
    return {
      en: "it could be a percentage or a fraction. Add the % sign.",
      ko: "퍼센트인지 비율인지 알 수 없습니다. % 기호를 붙이세요.",
    };
  }
  if (!isFraction(field) && /^\d{1,3}\.\d{3}$/.test(figure.trim())) {
    return { en: "its point could mark thousands. Remove it.", ko: "점이 천 단위 구분일 수 있습니다. 점을 지우세요." };
  }
  const isPercentage = !isFraction(field) && figure.includes("%");
  if (isPercentage)
    return { en: "it must be the attack itself, not a percentage.", ko: "퍼센트가 아닌 공격력 값이어야 합니다." };
  const value = readValue(field, isBare ? `${figure}%` : figure);
  return value instanceof CellError ? value.text : Number(value);
}

/** Reads the stat window from text: typed, copied from cells, or recognised in a screenshot. */
export function readWindow(pasted: string): PastedWindow {
  if (pasted.length > LONGEST_TEXT) {
    throw new Failure({
      en: "That text is too long for a stat window. Paste only the window's lines.",
      ko: "상태창이라기에는 글이 너무 깁니다. 상태창의 줄만 붙여 넣으세요.",
    });
  }
  const found = new Map<string, Set<number>>();
  const remarks: Wording[] = [];
  for (const { label, figures, isRange } of linesIn(pasted.normalize("NFKC"))) {
    const line = quote(`${label} ${figures.join(isRange ? "~" : " ")}`);
    const leaveOut = ({ en, ko }: Wording): number =>
      remarks.push({ en: `${line} is left out: ${en}`, ko: `${line} 줄은 넣지 않았습니다: ${ko}` });
    const meaning = LABELS.meaningOf(isRange ? label.replace(/range|범위|[[\]]/gi, "") : label);
    if (meaning === "skipped" || meaning?.key === "name") continue;
    if (!meaning)
      leaveOut({ en: "there is no known label before the figure.", ko: "값 앞에 아는 항목 이름이 없습니다." });
    else if (figures.length > (isRange && meaning.key === "attack" ? 2 : 1)) {
      leaveOut({
        en: "it has several figures. Paste one character at a time.",
        ko: "값이 여러 개입니다. 한 캐릭터씩 붙여 넣으세요.",
      });
    } else {
      const [key, value] = [isRange ? "maxAttack" : meaning.key, valueOf(meaning, figures.at(-1)!)];
      if (typeof value === "number") found.set(key, (found.get(key) ?? new Set<number>()).add(value));
      else leaveOut(value);
    }
  }
  const values = oneOfEach(found, remarks);
  if (values.size > 0) return { values, remarks };
  const [first] = remarks;
  throw new Failure({
    en: `No stat was found. Put each label before its figure, as in "Critical 86.4%". ${clip(first?.en ?? "", 200)}`.trim(),
    ko: `스탯을 찾지 못했습니다. "크리티컬 확률 86.4%"처럼 항목 이름 뒤에 값을 적으세요. ${clip(first?.ko ?? "", 200)}`.trim(),
  });
}

/** The window shows both kinds of attack, of which a class builds on one. Any other line has one figure. */
function oneOfEach(found: ReadonlyMap<string, Set<number>>, remarks: Wording[]): Map<string, number> {
  const values = new Map<string, number>();
  for (const [key, figures] of found) {
    const { en, ko } = LABELS.kind.fields[key]!.label;
    const isAttack = key === "attack" || key === "maxAttack";
    if (figures.size === 1 || isAttack) values.set(key, Math.max(...figures));
    if (figures.size === 1) continue;
    remarks.push(
      isAttack
        ? {
            en: `There are several figures for ${en}, and the highest is taken.`,
            ko: `${ko} 값이 여러 개여서 가장 높은 값을 넣었습니다.`,
          }
        : {
            en: `There are different figures for ${en}, so it is left out.`,
            ko: `${ko} 값이 서로 달라 넣지 않았습니다.`,
          },
    );
  }
  return values;
}

/** A pasted window replaces all of the old one, so that no figure of that stays unseen. A list keeps its buffs. */
export function withWindow(record: FormRecord, values: ReadonlyMap<string, number>): FormRecord {
  const keys = new Set([...WINDOW.map(({ key }) => key), ...values.keys()]);
  const changes = [...keys].map((key) => {
    const field = LABELS.kind.fields[key]!;
    const text = values.has(key) ? typedOf(field, values.get(key)) : undefined;
    const [, ...buffs] = field.list ? textsOf(record, key) : [];
    return [key, field.list && (text || buffs.length > 0) ? [text ?? "", ...buffs] : text];
  });
  return changed(record, Object.fromEntries(changes));
}
