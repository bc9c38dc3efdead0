import { noAnswer, orThrow, type Wording } from "../../../src/cells";
import type { NamedSoldier } from "../../../src/mtw/formulas/soldier";
import { type UnitList, unitListOf } from "../../../src/mtw/formulas/unit-list";
import type { Conditions } from "../../../src/mtw/formulas/upgrade-advice";
import type { FilledForm } from "../../contract/form";
import { shortNames } from "../../forms/names";
import { textOf } from "../../state/inputs";
import { SETTINGS, SOLDIERS_TABLE, UNITS_TABLE } from "./fields";

export type Side = NamedSoldier & { name: string };

const PLACES = {
  open: { en: "On open ground", ko: "평지에서" },
  forest: { en: "In a forest", ko: "숲에서" },
  desert: { en: "In the desert", ko: "사막에서" },
} satisfies Record<string, Wording>;

export function unitsOf(form: FilledForm): UnitList {
  return unitListOf(form.records(UNITS_TABLE));
}

/** The soldier, his enemy and the others, by the names that the pane shows. */
export function sidesOf(form: FilledForm): [Side, Side, ...Side[]] {
  const typed = form.typed(SOLDIERS_TABLE);
  if (
    typed.slice(0, 2).some((record) => ["unit", "name", "attack", "defense"].every((key) => textOf(record, key) === ""))
  ) {
    throw noAnswer({
      en: "Choose a unit for each side, or type its attack and defense.",
      ko: "양쪽의 유닛을 고르거나, 공격과 방어를 입력하세요.",
    });
  }
  const names = shortNames(SOLDIERS_TABLE, typed, form.language);
  const list = unitsOf(form);
  const sides = form
    .records(SOLDIERS_TABLE)
    .map((recruit, index) => ({ ...orThrow(list.enlist(recruit)), name: names[index] }));
  return sides as [Side, Side];
}

export function conditionsOf({ setting }: FilledForm): Conditions {
  return { terrain: setting(SETTINGS.terrain), frontage: setting(SETTINGS.frontage), budget: setting(SETTINGS.budget) };
}

/** The terrain, as the start of a sentence. */
export function placeOf(form: FilledForm): string {
  return PLACES[form.setting(SETTINGS.terrain)][form.language];
}
