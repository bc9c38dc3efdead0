import type { Plain } from "../../../src/cells";
import type { Asking, Row } from "../../answers/asking";
import { shown } from "../../number-formats";
import type { FormRecord } from "../../state/inputs";

export interface Side {
  name: string;
  record: FormRecord;
}

/** The soldier and his enemy. */
export function sidesOf(asking: Asking): [Side, Side] {
  const [name = "", other = ""] = asking.names("soldiers");
  const [soldier = {}, enemy = {}] = asking.named("soldiers");
  return [
    { name, record: soldier },
    { name: other, record: enemy },
  ];
}

function duelArguments(asking: Asking, soldier: FormRecord, enemy: FormRecord): (Plain[][] | Plain | null)[] {
  return [asking.table("soldiers", [soldier]), asking.table("soldiers", [enemy]), asking.setting("terrain")];
}

export async function duelOf(asking: Asking, soldier: FormRecord, enemy: FormRecord): Promise<Row> {
  const [row = {}] = await asking.rows("MTW.DUEL", ...duelArguments(asking, soldier, enemy));
  return row;
}

export async function headline(asking: Asking): Promise<string> {
  const [soldier, enemy] = sidesOf(asking);
  const duel = await duelOf(asking, soldier.record, enemy.record);
  const [win, lose, both] = [duel.Win, duel.Lose, duel["Both die"]].map((chance) => shown(chance, "chance"));
  return asking.say(
    `${soldier.name} against ${enemy.name}: ${win} to win, ${lose} to lose, and ${both} that both die.`,
    `${soldier.name} 대 ${enemy.name}: 승률 ${win}, 패배 ${lose}, 동시 전사 ${both}입니다.`,
  );
}
