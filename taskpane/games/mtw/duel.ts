import { type DuelRow, duels } from "../../../src/mtw/formulas/duel";
import type { NamedSoldier } from "../../../src/mtw/formulas/soldier";
import type { FilledForm } from "../../forms/filled-form";
import { shortNames } from "../../forms/names";
import { shown } from "../../number-formats";
import { SETTINGS, SOLDIERS_TABLE } from "./fields";

export type Side = NamedSoldier & { name: string };

/** The soldier, his enemy and the others, by the names that the pane shows. */
export function sidesOf(form: FilledForm): [Side, Side, ...Side[]] {
  const names = shortNames(SOLDIERS_TABLE, form.typed(SOLDIERS_TABLE), form.language);
  return form.records(SOLDIERS_TABLE).map(({ soldier }, index) => ({ soldier, name: names[index] })) as [Side, Side];
}

export function duelBetween(form: FilledForm, soldier: Side, enemy: Side): DuelRow {
  return duels([soldier], [enemy], form.setting(SETTINGS.terrain))[0]!;
}

export function headline(form: FilledForm): string {
  const [soldier, enemy] = sidesOf(form);
  const duel = duelBetween(form, soldier, enemy);
  const [win, lose, both] = [duel.win, duel.lose, duel.bothDie].map((chance) => shown(chance, "chance"));
  return form.say(
    `${soldier.name} against ${enemy.name}: ${win} to win, ${lose} to lose, and ${both} that both die.`,
    `${soldier.name} 대 ${enemy.name}: 승률 ${win}, 패배 ${lose}, 동시 전사 ${both}입니다.`,
  );
}
