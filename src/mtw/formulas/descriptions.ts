import {
  attempt,
  badInput,
  CellError,
  type Field,
  orThrow,
  quote,
  readValue,
  type Term,
  Vocabulary,
  type Wording,
} from "../../cells";
import { UNIT_NAMES } from "../choices";
import { SOLDIER_FIELDS } from "../fields";
import { type NamedSoldier, soldierOf, unitNamed } from "./soldier";
import { CHARGING, type FieldKey, flagWord, partsOf, type Setting, settingsOf, STATE_WORDS } from "./words";

const WORDS = new Vocabulary([...STATE_WORDS.terms, flagWord("paired"), flagWord("piercing")]);

const LABEL_TERMS = (Object.entries(SOLDIER_FIELDS) as [FieldKey, Field][]).map(
  ([key, { label, aliases }]): Term<FieldKey> => ({ value: key, name: label, aliases }),
);
const LABELS = new Vocabulary(LABEL_TERMS);
const WORDS_AND_LABELS = new Vocabulary<unknown>([...WORDS.terms, ...LABEL_TERMS]);

/** A label ends with an English word, or at any Korean syllable. It never takes the value's sign with it. */
const LABEL_END = /[A-Za-z](?![A-Za-z])|\p{Script=Hangul}/uy;
/** No label is this long, whatever its spacing. */
const LABEL_LENGTH = 40;

/** Reads "Feudal Knights, charging, valour 2". `subject` is the argument that it came in. */
export function describedSoldier(text: string, subject: Wording): NamedSoldier {
  const soldier = attempt(() => {
    const [first = "", ...parts] = partsOf(text);
    const unit = unitNamed(orThrow(UNIT_NAMES.read(first, subject)));
    const said = settingsOf(parts, (part) => wordIn(part) ?? labelledValue(part, subject), subject);
    return soldierOf(unit, said);
  });
  if (soldier instanceof CellError) throw partsOf(text).length > 1 ? soldier.within(text) : soldier;
  return { name: text, soldier };
}

function wordIn(part: string): Setting | undefined {
  // No word has a digit, and looking for one is quicker than looking the part up.
  return /\d/.test(part) ? undefined : WORDS.find(part)?.value;
}

/** Reads "valour 2", "attack: -1.5" or "방패 대형". The longest label wins: "shield factor" over "shield". */
function labelledValue(part: string, subject: Wording): Setting {
  for (let end = Math.min(part.length, LABEL_LENGTH); end > 0; end--) {
    LABEL_END.lastIndex = end - 1;
    if (!LABEL_END.test(part)) continue;
    const label = part.slice(0, end);
    const key = LABELS.find(label)?.value;
    if (key === undefined) continue;
    if (key === "unit") throw secondUnit(part);
    const text = part.slice(end).replace(/^[ :=]+/, "");
    if (text === "") throw noValue(key, part);
    if (key === "charge" && WORDS.find(label)?.value === CHARGING) throw ambiguousCharge(part, text);
    // Here 0 is 0, even where a table takes it for the default.
    const field: Field = SOLDIER_FIELDS[key];
    return { key, value: orThrow(readValue(field.blank ? { ...field, blank: undefined } : field, text)) };
  }
  throw WORDS_AND_LABELS.refuse(part, {
    en: `${subject.en} has ${quote(part)}, which is neither a known word nor a label with its value, such as "valour 2".`,
    ko: `${subject.ko}의 ${quote(part)}은(는) 알 수 없는 말입니다. 상태를 쓰거나 "용맹 2"처럼 항목과 값을 쓰세요.`,
  });
}

function noValue(key: FieldKey, part: string): CellError {
  const [en, ko] =
    key === "charge" ? [' To make him charge, write "charging".', ' 돌격시키려면 "돌격"이라고 쓰세요.'] : ["", ""];
  return badInput(
    `${quote(part)} has no value. Write one after it, before the next comma.${en}`,
    `${quote(part)} 항목에 값이 없습니다. 다음 쉼표 앞에 값을 쓰세요.${ko}`,
  );
}

function secondUnit(part: string): CellError {
  return badInput(
    `${quote(part)} names a second unit. Describe one unit in each cell.`,
    `${quote(part)}은(는) 두 번째 유닛입니다. 셀 하나에는 유닛 하나만 쓰세요.`,
  );
}

/** Alone, 돌격 is "charging"; as a table's label it is "charge". With a value here it could be either. */
function ambiguousCharge(part: string, value: string): CellError {
  const [points, cycles] = [quote(`돌격력 ${value}`), quote(`돌격 지속 ${value}`)];
  return badInput(
    `${quote(part)} could mean two things. Write ${points} for his charge bonus, or ${cycles} for how long he charges.`,
    `${quote(part)}은(는) 뜻이 두 가지입니다. 돌격 보너스라면 ${points}, 돌격하는 주기 수라면 ${cycles}(으)로 쓰세요.`,
  );
}
