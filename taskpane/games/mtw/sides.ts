import { noAnswer, orThrow } from "../../../src/cells";
import type { NamedSoldier, Recruit } from "../../../src/mtw/formulas/soldier";
import { type UnitList, unitListOf } from "../../../src/mtw/formulas/unit-list";
import type { Ground } from "../../../src/mtw/formulas/melee";
import type { FilledForm, FormRecord, FormTable } from "../../contract";
import { shortNames } from "../../forms/names";
import { cellOf, described } from "../../forms/typed";
import { shown } from "../../number-formats";
import { textOf, textsOf } from "../../state/inputs";
import { BASICS, ENEMIES_TABLE, FLAGS, MEN, PURCHASES, SETTINGS, SOLDIERS_TABLE, STATES, UNITS_TABLE } from "./fields";
import { isArmy } from "./modes";

export type Side = NamedSoldier & { name: string };

const PLACES = {
  open: { en: "On open ground", ko: "평지에서" },
  forest: { en: "In a forest", ko: "숲에서" },
  desert: { en: "In the desert", ko: "사막에서" },
};

export function unitsOf(form: FilledForm): UnitList {
  return unitListOf(form.records(UNITS_TABLE));
}

/** A table's soldiers, by the names that the pane shows. */
export function membersOf(form: FilledForm, table: FormTable<Recruit>): Side[] {
  const [names, list] = [shortNames(table, form.typed(table), form.language), unitsOf(form)];
  return form.records(table).map((recruit, index) => ({ ...orThrow(list.enlist(recruit)), name: names[index]! }));
}

/** The soldier, his enemy and the others. */
export function sidesOf(form: FilledForm): [Side, Side, ...Side[]] {
  const isEmpty = (record: FormRecord): boolean =>
    !["unit", "name", "attack", "defense"].some((key) => textOf(record, key));
  if (form.typed(SOLDIERS_TABLE).slice(0, 2).some(isEmpty)) {
    throw noAnswer({
      en: "Choose a unit for each side, or type its attack and defense.",
      ko: "양쪽의 유닛을 고르거나, 공격과 방어를 입력하세요.",
    });
  }
  return membersOf(form, SOLDIERS_TABLE) as [Side, Side];
}

/** A word on those of the records whose morale nobody has given, or "". Unit files were once read without it. */
export function moraleNote({ say, language, typed }: FilledForm, records: readonly FormRecord[]): string {
  const lacks = (record: FormRecord): boolean => textOf(record, "unit") + textOf(record, "morale") === "";
  if (typed(UNITS_TABLE).length > 0 && typed(UNITS_TABLE).every(lacks)) {
    return say(
      "Your units have no morale, so it counts as 0. Open your unit file again to read it.",
      "내 유닛에 사기가 없어 0으로 계산했습니다. 유닛 파일을 다시 열면 사기를 읽습니다.",
    );
  }
  const names = shortNames(SOLDIERS_TABLE, records, language).filter((_, at) => lacks(records[at]!));
  const who = names.join(", ");
  return who && say(`No morale is given for ${who}, so it counts as 0.`, `${who}의 사기가 없어 0으로 계산했습니다.`);
}

/** What is typed of the two sides, or the enemy's army. */
export function deciders(form: FilledForm): string[] {
  const { inputs, language, say } = form;
  const table = isArmy(inputs) ? ENEMIES_TABLE : SOLDIERS_TABLE;
  const records = form.typed(table).slice(0, isArmy(inputs) ? undefined : 2);
  const phrases = shortNames(table, records, language).map((name, at) => {
    const values = [MEN, ...BASICS, ...PURCHASES, ...STATES, ...FLAGS].flatMap(({ key, field }) =>
      textsOf(records[at], key).flatMap((text) => (cellOf(field, text) ? described(field, text, language) : [])),
    );
    return values.length > 0 ? `${name} (${values.join(", ")})` : name;
  });
  return isArmy(inputs) ? [say(`against ${phrases.join(", ")}`, `상대: ${phrases.join(", ")}`)] : phrases;
}

/** The model cannot rule anything out, so even a 0 is "<1%". */
export function shownChance(chance: number): string {
  return shown(Math.max(chance, Number.EPSILON), "roughChance");
}

export function groundOf({ setting }: FilledForm): Ground {
  return { terrain: setting(SETTINGS.terrain), frontage: setting(SETTINGS.frontage) };
}

/** The terrain, as the start of a sentence. */
export function placeOf(form: FilledForm): string {
  return PLACES[form.setting(SETTINGS.terrain)][form.language];
}
