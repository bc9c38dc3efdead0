import {
  attempt,
  badInput,
  CellError,
  type Field,
  orThrow,
  quote,
  readValue,
  Vocabulary,
  type Wording,
} from "../../cells";
import { SOLDIER_FIELDS } from "../fields";
import { type FieldKey, type NamedSoldier, soldierOf } from "./soldier";
import type { UnitList } from "./unit-list";
import { CHARGING, flagWord, partsOf, type Setting, settingsOf, STATE_WORDS } from "./words";

const WORDS = new Vocabulary([...STATE_WORDS.terms, flagWord("paired"), flagWord("piercing")]);

const LABEL_TERMS = Object.entries<Field>(SOLDIER_FIELDS).map(([key, { label, aliases }]) => ({
  value: key as FieldKey,
  name: label,
  aliases,
}));
const LABELS = new Vocabulary<FieldKey>([...LABEL_TERMS, { value: "armourUpgrade", name: { en: "", ko: "방어구" } }]);
const WORDS_AND_LABELS = new Vocabulary<unknown>([...WORDS.terms, ...LABEL_TERMS]);

/** A label ends with an English word, or at any Korean syllable. It never takes the value's sign with it. */
const LABEL_END = /[A-Za-z](?![A-Za-z])|\p{Script=Hangul}/uy;
/** No label is this long, whatever its spacing. */
const LABEL_LENGTH = 40;

/** Players' shorthand for valour, weapon and armour upgrades, at the end of a part: "v4 w1 a2". */
const SHORTHAND = /(?:^| )((?:[vwa]\d{1,2} ?){1,3})$/i;
const LEVEL = /[vwa]\d+/gi;
const ONE_LEVEL = /^[vwa]\d{1,2}$/i;
const INITIALS: Record<string, FieldKey> = { v: "valour", w: "weaponUpgrade", a: "armourUpgrade" };

/** With a plus sign, these labels stand for their upgrades. */
const UPGRADED: Partial<Record<FieldKey, FieldKey>> = { armour: "armourUpgrade", weapon: "weaponUpgrade" };

/** With a plus sign, these labels might stand for their bonuses. */
const WITH_BONUSES: readonly FieldKey[] = ["attack", "defense", "morale"];

const NUMBER_THEN_LABEL = /^([+-]?[\d.,]+%?) ?(\D+)$/;

/** Reads "Feudal Knights, charging, valour 2". `subject` is the argument that it came in. */
export function describedSoldier(text: string, subject: Wording, units: UnitList): NamedSoldier {
  // A unit's own name may end like a shorthand.
  const [name = "", ...parts] = partsOf(text).flatMap((part, at) =>
    at === 0 && units.has(part) ? part : splitShorthand(part),
  );
  const member = attempt((): NamedSoldier => {
    const unit = orThrow(units.named(name, subject));
    const said = settingsOf(parts, (part) => settingIn(part, subject), subject);
    return { name: text, soldier: soldierOf(said, unit.soldier), unit, said };
  });
  if (member instanceof CellError) throw parts.length > 0 ? member.within(text) : member;
  return member;
}

/** Each level of a shorthand becomes a part of its own. */
function splitShorthand(part: string): string[] {
  const found = SHORTHAND.exec(part);
  if (!found) return [part];
  const levels = found[1]!.match(LEVEL)!;
  return found.index > 0 ? [part.slice(0, found.index), ...levels] : levels;
}

function settingIn(part: string, subject: Wording): Setting {
  if (ONE_LEVEL.test(part)) return { key: INITIALS[part.charAt(0).toLowerCase()]!, value: Number(part.slice(1)) };
  const setting = WORDS.find(part)?.value ?? labelThenValue(part) ?? valueThenLabel(part);
  if (setting) return setting;
  throw WORDS_AND_LABELS.refuse(part, {
    en: `${subject.en} has ${quote(part)}, which is neither a known word nor a label with its value, such as "valour 2".`,
    ko: `${subject.ko}의 ${quote(part)}은(는) 알 수 없는 말입니다. 상태를 쓰거나 "용맹 2"처럼 항목과 값을 쓰세요.`,
  });
}

/** Reads "valour 2", "attack: -1.5" or "방패 대형". The longest label wins: "shield factor" over "shield". */
function labelThenValue(part: string): Setting | undefined {
  for (let end = Math.min(part.search(/\d|$/), LABEL_LENGTH); end > 0; end--) {
    LABEL_END.lastIndex = end - 1;
    const setting = LABEL_END.test(part) && labelled(part.slice(0, end), part.slice(end).replace(/^[ :=]+/, ""), part);
    if (setting) return setting;
  }
  return undefined;
}

/** Reads "4 valour" or "+1 armour". */
function valueThenLabel(part: string): Setting | undefined {
  const [, text = "", label = ""] = NUMBER_THEN_LABEL.exec(part) ?? [];
  return labelled(label, text, part);
}

function labelled(label: string, text: string, part: string): Setting | undefined {
  const named = LABELS.find(label)?.value;
  if (named === undefined) return undefined;
  const key = (text.startsWith("+") && UPGRADED[named]) || named;
  const slip = slipIn(key, label, text);
  if (slip) throw badInput({ en: `${quote(part)} ${slip.en}`, ko: `${quote(part)}은(는) ${slip.ko}` });
  // Here 0 is 0, even where a table takes it for the default.
  const field: Field = SOLDIER_FIELDS[key];
  return { key, value: orThrow(readValue(field.blank ? { ...field, blank: undefined } : field, text)) };
}

/** What is wrong with a label and its value, if anything, as the rest of a sentence about them. */
function slipIn(key: FieldKey, label: string, text: string): Wording | undefined {
  if (key === "unit") {
    return {
      en: "names a second unit. Describe one unit in each cell.",
      ko: "두 번째 유닛입니다. 셀 하나에는 유닛 하나만 쓰세요.",
    };
  }
  if (text === "") {
    return {
      en: `has no value. Write one after it, before the next comma.${key === "charge" ? ' To make him charge, write "charging".' : ""}`,
      ko: `값이 없습니다. 다음 쉼표 앞에 값을 쓰세요.${key === "charge" ? ' 돌격시키려면 "돌격"이라고 쓰세요.' : ""}`,
    };
  }
  // Alone, 돌격 is "charging", and as a table's label it is "charge".
  if (key === "charge" && WORDS.find(label)?.value === CHARGING) {
    const [points, cycles] = [quote(`돌격력 ${text}`), quote(`돌격 지속 ${text}`)];
    return {
      en: `could mean two things. Write ${points} for his charge bonus, or ${cycles} for how long he charges.`,
      ko: `뜻이 두 가지입니다. 돌격 보너스라면 ${points}, 돌격하는 주기 수라면 ${cycles}(으)로 쓰세요.`,
    };
  }
  if (WITH_BONUSES.includes(key) && text.startsWith("+")) {
    const [{ en, ko }, points] = [SOLDIER_FIELDS[key].label, text.slice(1)];
    return {
      en: `could mean two things. Write "${en} ${points}" to replace the unit's figure, or "${en} bonus ${points}" to add to it.`,
      ko: `뜻이 두 가지입니다. 유닛의 값을 바꾸려면 "${ko} ${points}", 더하려면 "${ko} 보너스 ${points}"(으)로 쓰세요.`,
    };
  }
  // It is not taken for an upgrade, because the "armour 1" that would stand beside it is none.
  if (key === "weapon" && Number(text) > 0) {
    return {
      en: `is no kind of weapon. Write upgrades with a plus sign: "weapon +${text}", "armour +1".`,
      ko: `무기 종류가 아닙니다. 업그레이드는 "무기 +${text}", "장갑 +1"처럼 더하기 부호를 붙여 쓰세요.`,
    };
  }
  return undefined;
}
