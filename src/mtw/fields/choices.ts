import { type Language, type Term, Vocabulary, YES_OR_NO } from "../../cells";
import { VALOURS_ON_SALE } from "../rules/prices";
import type { Soldier, Terrain } from "../rules/soldier";
import { BUILT_IN_UNITS } from "../rules/units";

/** Each row is a value, which is also its English name, then its Korean name and its aliases. */
function choices<T extends string>(...rows: [value: T, ko: string, ...aliases: string[]][]): Vocabulary<T> {
  return new Vocabulary(rows.map(([value, ko, ...aliases]) => ({ value, name: { en: value, ko }, aliases })));
}

export const SHIELDS = choices<Soldier["shield"]>(
  ["none", "없음", "no", "no shield", "false"],
  ["small", "소형", "cavalry", "small shield", "cavalry shield", "작은 방패", "소형 방패", "기병", "기병 방패"],
  ["large", "대형", "large shield", "큰 방패", "대형 방패"],
);

export const MOUNTS = choices<Soldier["mount"]>(
  ["none", "없음", "no", "false", "foot", "on foot", "도보", "보병"],
  ["horse", "말", "horses", "군마"],
  ["camel", "낙타", "camels"],
);

// prettier-ignore
export const WEAPONS = choices<Soldier["weapon"]>(
  ["spear", "창", "spears"],
  ["pike", "장창", "pikes", "파이크"],
  ["other", "기타", "sword", "swords", "axe", "axes", "ax", "mace", "maces", "polearm", "polearms", "검", "칼", "도끼", "철퇴", "메이스", "폴암", "장병기"],
);

export const FORMATIONS = choices<Soldier["formation"]>(
  ["normal", "일반", "보통", "기본"],
  ["wedge", "쐐기", "wedge formation", "쐐기 진형", "쐐기 대형"],
  ["hold", "진형 유지", "hold formation", "유지", "대형 유지"],
);

export const FATIGUES = choices<Soldier["fatigue"]>(
  ["fresh", "생생함", "쌩쌩함", "없음"],
  ["quite tired", "조금 지침"],
  ["very tired", "매우 지침"],
  ["exhausted", "탈진"],
  ["totally exhausted", "완전 탈진"],
);

export const DIRECTIONS = choices<Soldier["direction"]>(
  ["front", "정면", "전방"],
  ["flank", "측면", "flanking"],
  ["rear", "후방", "후면"],
);

export const TERRAINS = choices<Terrain>(
  ["open", "평지", "개활지", "평원"],
  ["forest", "숲", "woods", "삼림"],
  ["desert", "사막"],
);

export const MEASURES = choices<"florins" | "win" | "ctk" | "value">(
  ["florins", "플로린", "florin", "value for florins"],
  ["win", "승률", "승리"],
  ["ctk", "살상 확률", "chance to kill"],
  ["value", "가성비", "가치"],
);

export const ONE_CYCLE_OR_NONE = new Vocabulary(
  YES_OR_NO.terms.map((term) => ({ ...term, value: Number(term.value) })),
);

/** In words, since a table cannot tell a 0 from a blank. */
export const VALOURS = new Vocabulary(
  VALOURS_ON_SALE.map((value) => ({
    value,
    name: { en: `valour ${value}`, ko: `용맹 ${value}` },
    aliases: [`${value}`, `v${value}`],
  })),
);

export const LANGUAGES = new Vocabulary<Language>([
  { value: "en", name: { en: "en", ko: "en" }, aliases: ["English", "영어", "en-US", "en-GB"] },
  { value: "ko", name: { en: "ko", ko: "ko" }, aliases: ["Korean", "한국어", "한글", "ko-KR", "kr"] },
]);

/** A name that is not built in may be one of the player's own units, so it passes, to be looked up with those. */
class UnitNames extends Vocabulary<string> {
  override read(text: string): string {
    return this.find(text)?.value ?? text.trim();
  }
}

const ERA = /^(.+) \((.+)\)$/;

const UNIT_TERMS: Term<string>[] = BUILT_IN_UNITS.map(({ name }) => ({
  value: name.en,
  name,
  // "Early Royal Knights"
  aliases: [name.en.replace(ERA, "$2 $1"), name.ko.replace(ERA, "$2 $1")],
}));

export const AMBIGUOUS_UNITS = [
  {
    names: ["Royal Knights", "왕실 기사"],
    meanings: UNIT_TERMS.map(({ name }) => name).filter(({ en }) => ERA.test(en)),
  },
];

/** A built-in unit's value is its English name. */
export const UNIT_NAMES: Vocabulary<string> = new UnitNames(UNIT_TERMS);
