import { type Ambiguity, nameKey, Vocabulary, type Wording } from "../../cells";
import { type Action, HANDYMAN, MECHANIC, type Staff } from "../rules/actions";
import { AWARDS } from "../rules/data/awards";
import { CAMPAIGNS } from "../rules/data/campaigns";
import { RIDE_TYPES, type RideType } from "../rules/data/ride-types";
import { VEHICLE_NAMES } from "../rules/data/vehicles";
import type { Pricing } from "../rules/park";
import { CLASSIC, GUIDE, OPENRCT2, type RideStatus } from "../rules/rulesets";
import { FRAMES } from "../rules/time";

export const RULESET_NAMES = new Vocabulary([
  { value: GUIDE, name: { en: "guide", ko: "공략" }, aliases: ["가이드", "공략글"] },
  { value: CLASSIC, name: { en: "classic", ko: "클래식" } },
  { value: OPENRCT2, name: { en: "openrct2", ko: "OpenRCT2" }, aliases: ["openrct", "오픈RCT2"] },
]);

export const STATUS_NAMES = new Vocabulary<RideStatus>([
  {
    value: "open",
    name: { en: "open", ko: "운행 중" },
    aliases: ["opened", "운행", "열림", "개장", "영업 중", "운영 중"],
  },
  { value: "closed", name: { en: "closed", ko: "닫힘" }, aliases: ["shut", "폐쇄", "폐장", "운행 중지"] },
  {
    value: "testing",
    name: { en: "testing", ko: "테스트 중" },
    aliases: ["test", "test run", "test mode", "테스트 모드", "테스트", "시험 운행"],
  },
  { value: "broken", name: { en: "broken", ko: "고장" }, aliases: ["broken down", "고장 남"] },
  { value: "crashed", name: { en: "crashed", ko: "충돌" }, aliases: ["crash", "사고", "추락"] },
]);

export const PERIOD_NAMES = new Vocabulary<number>([
  { value: FRAMES.frame, name: { en: "frame", ko: "프레임" }, aliases: ["frames", "tick", "틱"] },
  { value: FRAMES.second, name: { en: "second", ko: "초" }, aliases: ["seconds", "sec"] },
  { value: FRAMES.minute, name: { en: "minute", ko: "분" }, aliases: ["minutes", "min"] },
  { value: FRAMES.week, name: { en: "week", ko: "주" }, aliases: ["weeks"] },
  { value: FRAMES.month, name: { en: "month", ko: "월" }, aliases: ["months", "달", "개월"] },
  { value: FRAMES.year, name: { en: "year", ko: "년" }, aliases: ["years", "연", "해"] },
]);

export const STAFF_NAMES = new Vocabulary<Staff>([
  { value: HANDYMAN, name: HANDYMAN.name, aliases: ["handymen", "청소부"] },
  { value: MECHANIC, name: MECHANIC.name, aliases: ["mechanics", "정비사", "정비공"] },
]);

export const PRICING_NAMES = new Vocabulary<Pricing>([
  { value: "both", name: { en: "both", ko: "둘 다" }, aliases: ["entry and rides", "모두"] },
  { value: "entry", name: { en: "entry", ko: "입장료만" }, aliases: ["pay to enter", "entrance", "입장료", "입장"] },
  {
    value: "rides",
    name: { en: "rides", ko: "탑승료만" },
    aliases: ["pay per ride", "ride", "탑승료", "놀이기구", "기구"],
  },
  { value: "none", name: { en: "none", ko: "돈 없음" }, aliases: ["no money", "없음"] },
]);

export const ACTION_NAMES = new Vocabulary<Action["kind"]>([
  { value: "build", name: { en: "build", ko: "건설" }, aliases: ["짓기"] },
  { value: "buildLong", name: { en: "build long", ko: "긴 기구 건설" }, aliases: ["긴 코스터 건설"] },
  { value: "campaign", name: { en: "campaign", ko: "마케팅" }, aliases: ["marketing", "캠페인"] },
  { value: "fee", name: { en: "fee", ko: "입장료" }, aliases: ["entrance fee", "entry fee"] },
  { value: "rating", name: { en: "rating", ko: "공원 등급" }, aliases: ["park rating", "등급"] },
  { value: "hire", name: { en: "hire", ko: "고용" }, aliases: ["채용"] },
  { value: "path", name: { en: "path", ko: "보도" }, aliases: ["paths", "footpath", "보도 깔기", "길"] },
  { value: "wait", name: { en: "wait", ko: "대기" }, aliases: ["기다리기"] },
]);

export const AWARD_NAMES = new Vocabulary(
  AWARDS.map((award) => {
    const names = [award.name.en, award.name.ko, award.americanName ?? award.name.en];
    const short = names.map((name) => name.replace(/ award$|상$/, ""));
    return { value: award, name: award.name, aliases: [award.key, ...names, ...short] };
  }),
);

export const CAMPAIGN_NAMES = new Vocabulary(
  CAMPAIGNS.map((campaign) => ({
    value: campaign,
    name: campaign.name,
    aliases: [campaign.gameName.en, campaign.gameName.ko],
  })),
);

export const RIDE_TYPE_NAMES = rideTypeNames();

export function nameOfValue<T>({ terms }: Vocabulary<T>, value: T): Wording {
  return terms.find((term) => term.value === value)!.name;
}

/** A vehicle's name stands for its type, unless several types share it. */
function rideTypeNames(): Vocabulary<RideType> {
  const vehicles = new Map<string, { name: string; types: RideType[] }>();
  for (const type of RIDE_TYPES) {
    for (const name of VEHICLE_NAMES[type.key]?.split("|") ?? []) {
      const key = nameKey(name);
      vehicles.set(key, { name, types: [...(vehicles.get(key)?.types ?? []), type] });
    }
  }
  const terms = RIDE_TYPES.map((type) => {
    const aliases = [type.americanName ?? "", type.key, type.name.en.replace("Roller ", "")];
    return { value: type, name: type.name, aliases };
  });
  const shared: Ambiguity[] = [];
  for (const { name, types } of vehicles.values()) {
    if (types.length > 1) shared.push({ names: [name], meanings: types.map((type) => type.name) });
    else terms.find(({ value }) => value === types[0])!.aliases.push(name);
  }
  return new Vocabulary(terms, shared);
}
