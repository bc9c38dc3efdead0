import type { Field, TableKind } from "../../cells";
import { BUILD_FIELDS } from "./builds";

const ONCE = { kind: "count", min: 1, default: 1, blank: "default", refusesZero: true } as const;

export const SKILL_FIELDS = {
  name: { ...BUILD_FIELDS.name, aliases: ["names", "skill name", "스킬 이름", "스킬명"] },
  skill: {
    ...BUILD_FIELDS.skill,
    label: { en: "skill", ko: "퍼뎀" },
    aliases: ["스킬", "percent", "percentage", "damage", "damage per hit", "데미지", ...BUILD_FIELDS.skill.aliases],
    hint: { en: "The tooltip's percentage for one hit", ko: "툴팁에 나오는 1타의 퍼뎀" },
    default: undefined,
    blank: "refused",
  },
  hits: {
    ...ONCE,
    label: { en: "hits", ko: "타수" },
    aliases: ["hit", "hit count", "hits per use", "타격 수", "타격 횟수", "히트 수"],
    hint: { en: "In one use", ko: "한 번 쓸 때의 타격 수" },
  },
  uses: {
    ...ONCE,
    label: { en: "uses", ko: "횟수" },
    aliases: ["use", "casts", "times", "사용 횟수", "시전 횟수"],
    hint: { en: "In one rotation", ko: "한 사이클에 쓰는 횟수" },
  },
  skillBonus: {
    ...BUILD_FIELDS.skillBonus,
    hint: { en: "Its own traits and rings, on top of the build's", ko: "이 스킬만의 특성과 반지, 빌드의 값에 곱함" },
  },
  defenseIgnore: {
    ...BUILD_FIELDS.defenseIgnore,
    hint: { en: "Its own, on top of the build's", ko: "이 스킬만의 방어 무시, 빌드의 값과 함께 적용" },
  },
} as const satisfies Record<string, Field>;

export const SKILLS: TableKind<typeof SKILL_FIELDS> = {
  argument: "skills",
  noun: "Skill",
  fields: SKILL_FIELDS,
  needs: [["skill"]],
  addsUp: true,
};
