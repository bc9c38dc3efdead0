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
import type { KnownLabel } from "../../../../src/cells/labels";
import type { FormRecord } from "../../../contract";
import { typedOf } from "../../../forms/typed";
import { changed, textsOf } from "../../../state/inputs";
import { LABELS, linesIn } from "./window-lines";

/** A stat window is some forty short lines. */
const LONGEST_TEXT = 20_000;

const RANGE_WORDS = /range|범위/i;
const MULTIPLES: Readonly<Record<string, number>> = { k: 1_000, 천: 1_000, 만: 10_000 };

export interface PastedWindow {
  /** The figures, by field key. */
  values: Map<string, number>;
  /** What was left out or chosen, and why. */
  remarks: Wording[];
}

function valueOf({ field }: KnownLabel, figure: string): number | Wording {
  const multiple = isFraction(field) ? undefined : MULTIPLES[figure.trim().slice(-1).toLowerCase()];
  const number = parseNumber(multiple ? figure.trim().slice(0, -1) : figure);
  if (number === undefined) return { en: "its figure is not a number.", ko: "값이 숫자가 아닙니다." };
  const isBare = isFraction(field) && !figure.includes("%");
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
  const value = readValue(field, multiple ? number * multiple : isBare ? `${figure}%` : figure);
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
  for (const { label, figures, isRange } of linesIn(pasted)) {
    const line = quote(`${label} ${figures.join(isRange ? "~" : " ")}`);
    const leaveOut = ({ en, ko }: Wording): number =>
      remarks.push({ en: `${line} is left out: ${en}`, ko: `${line} 줄은 넣지 않았습니다: ${ko}` });
    const meaning = LABELS.meaningOf(isRange ? label.replace(RANGE_WORDS, "").replace(/[[\]]/g, "") : label);
    if (meaning === "skipped" || meaning?.key === "name") continue;
    if (!meaning)
      leaveOut({ en: "there is no known label before the figure.", ko: "값 앞에 아는 항목 이름이 없습니다." });
    else if (figures.length > (isRange && meaning.key === "attack" ? 2 : 1)) {
      leaveOut({
        en: "it has several figures. Paste one character at a time.",
        ko: "값이 여러 개입니다. 한 캐릭터씩 붙여 넣으세요.",
      });
    } else {
      // The tooltip's "range" starts below the window's attack, so only its top is of use.
      const keys = !isRange ? [meaning.key] : [RANGE_WORDS.test(label) ? undefined : "attack", "maxAttack"];
      const read = figures.map((figure) => valueOf(meaning, figure));
      const fault = read.find((value) => typeof value !== "number");
      if (fault) leaveOut(fault);
      else
        keys.forEach(
          (key, index) => key && found.set(key, (found.get(key) ?? new Set<number>()).add(Number(read[index]))),
        );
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

/** Only the boxes that were named change. A list keeps its buffs, which follow the window's line. */
export function withWindow(record: FormRecord, values: ReadonlyMap<string, number>): FormRecord {
  const changes = [...values].map(([key, value]) => {
    const field = LABELS.kind.fields[key]!;
    const text = typedOf(field, value);
    return [key, field.list ? [text, ...textsOf(record, key).slice(1)] : text];
  });
  return changed(record, Object.fromEntries(changes));
}
