import type { Field, TableKind } from "../../cells";
import { ACTION_NAMES } from "./vocabularies";
import { COUNT, OWNER, WEEKS } from "./common";

export const ACTION_FIELDS = {
  name: {
    kind: "text",
    label: { en: "name", ko: "이름" },
    hint: { en: "What messages call the step", ko: "메시지에서 이 단계를 부르는 이름" },
    aliases: ["step", "단계"],
  },
  week: {
    ...COUNT,
    unit: WEEKS,
    label: { en: "week", ko: "주" },
    hint: { en: "From now; 0 is at once", ko: "지금부터 몇 주 뒤인지, 0은 바로" },
    aliases: ["start week", "주차", "시작 주"],
  },
  action: {
    kind: "choice",
    choices: ACTION_NAMES,
    blank: "refused",
    label: { en: "action", ko: "조치" },
    hint: { en: "What you will do", ko: "할 일" },
    aliases: ["행동", "할 일"],
  },
  what: {
    kind: "text",
    label: { en: "what", ko: "대상" },
    hint: { en: "A ride type, a campaign, handyman or mechanic", ko: "놀이기구 종류, 마케팅, 미화원 또는 정비 기술자" },
  },
  amount: {
    kind: "number",
    min: 0,
    label: { en: "amount", ko: "수량" },
    hint: {
      en: "Rides, weeks, staff, tiles, the new fee or the new rating",
      ko: "기구 수, 주 수, 직원 수, 칸 수, 새 입장료 또는 새 공원 등급",
    },
    aliases: ["quantity", "qty", "값"],
  },
  park: OWNER,
} as const satisfies Record<string, Field>;

export const ACTIONS: TableKind<typeof ACTION_FIELDS> = {
  argument: "actions",
  noun: "Action",
  fields: ACTION_FIELDS,
  needs: [["action"]],
  ignored: ["cost", "비용"],
  mayBeEmpty: true,
};
