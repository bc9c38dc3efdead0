import { capitalized, type Wording } from "../../cells";
import type { ModifierName } from "../rules/modifiers";
import type { Term } from "../rules/strike";

type Name = [en: string, ko: string];

/** One name, or one for each column. */
const NAMES: Record<ModifierName, Name | { attack: Name; defense: Name }> = {
  base: { attack: ["attack", "공격"], defense: ["defense", "방어"] },
  bonus: { attack: ["attack bonus", "공격 보너스"], defense: ["defense bonus", "방어 보너스"] },
  upgrade: { attack: ["weapon upgrade", "무기 업그레이드"], defense: ["armour upgrade", "방어구 업그레이드"] },
  valour: ["valour", "용맹"],
  shield: ["shield", "방패"],
  wedge: ["wedge formation", "쐐기 진형"],
  hold: ["hold formation", "진형 유지"],
  quiteTired: ["quite tired", "조금 지침"],
  veryTired: ["very tired", "매우 지침"],
  exhausted: ["exhausted", "탈진"],
  totallyExhausted: ["totally exhausted", "완전 탈진"],
  charge: ["charge", "돌격력"],
  flank: ["flank attack", "측면 공격"],
  rear: ["rear attack", "후방 공격"],
  flankingCharge: ["charge into flank or rear", "측후방 돌격"],
  unshieldedRear: ["rear of a shield or mount", "방패·기병의 배후"],
  pushing: ["pushing", "밀어냄"],
  squeezed: ["squeezed", "끼임"],
  routing: ["routing", "패주"],
  pursuit: ["against a routing enemy", "패주하는 적 추격"],
  supportingRanks: ["supporting ranks", "지원 열"],
  camelInDesert: ["camel in desert", "사막의 낙타"],
  mountedInForest: ["mounted in forest", "숲속의 기병"],
  camelAgainstHorse: ["camel against horse", "낙타 대 말"],
  againstCavalry: { attack: ["cavalry attack", "대기병 공격"], defense: ["cavalry defense", "대기병 방어"] },
  piercing: ["armour piercing", "장갑 관통"],
  uphill: ["uphill", "고지대"],
  downhill: ["downhill", "저지대"],
};

/** What EXPLAIN calls a term: "Wedge formation", "Enemy cavalry defense (assumed)". */
export function stepName({ modifier, column, isAssumed }: Term): Wording {
  const names = NAMES[modifier];
  const [en, ko] = Array.isArray(names) ? names : names[column];
  const name = column === "attack" ? { en: capitalized(en), ko } : { en: `Enemy ${en}`, ko: `적 ${ko}` };
  return isAssumed ? { en: `${name.en} (assumed)`, ko: `${name.ko} (추정)` } : name;
}
