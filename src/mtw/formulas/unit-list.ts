import {
  badInput,
  CellError,
  isAbsent,
  type Language,
  nameKey,
  orThrow,
  quote,
  recordsOf,
  subjectOf,
  type Term,
  Vocabulary,
  type Wording,
} from "../../cells";
import { AMBIGUOUS_UNITS, SOLDIER_FIELDS, UNIT_NAMES } from "../fields";
import { BUILT_IN_UNITS } from "../rules/units";
import { type NamedSoldier, type Recruit, SOLDIER_TABLES, soldierOf, wordingOf } from "./soldier";

/** What two names of one unit have in common, such as "FeudalKnights" and "봉건 기사". */
export function unitKey(name: string): string {
  return nameKey(UNIT_NAMES.find(name)?.value ?? name);
}

/** The units that soldiers may name: the player's own, then the built-in ones. */
export class UnitList {
  private readonly names: Vocabulary<NamedSoldier | CellError>;

  constructor(
    readonly own: readonly NamedSoldier[] = [],
    /** That of their table's labels. */
    readonly language: Language = "en",
  ) {
    const byKey = new Map<string, Term<NamedSoldier | CellError>>();
    for (const unit of own) {
      const name = wordingOf(unit.name);
      const key = unitKey(name.en);
      byKey.set(key, { name, value: byKey.has(key) ? listedTwice(name.en) : unit });
    }
    // A built-in unit's names find the player's unit that has its name, or else its identifier in the game's file.
    const builtIn = BUILT_IN_UNITS.map((unit) => {
      const his = byKey.get(unitKey(unit.name.en)) ?? byKey.get(unitKey(unit.identifier));
      return { ...UNIT_NAMES.find(unit.name.en)!, value: his?.value ?? unit };
    });
    this.names = new Vocabulary([...byKey.values(), ...builtIn], AMBIGUOUS_UNITS);
  }

  /** Those that stand for "every unit". */
  get all(): readonly NamedSoldier[] {
    return this.own.length > 0 ? this.own : BUILT_IN_UNITS;
  }

  has(name: string): boolean {
    return this.names.find(name) !== undefined;
  }

  /** `subject` is where the name stands. */
  named(name: string, subject: Wording = subjectOf(SOLDIER_FIELDS.unit)): NamedSoldier | CellError {
    const [en, ko] =
      this.own.length > 0
        ? ["neither among your units nor built in.", "units 표에도 내장 유닛에도 없습니다."]
        : // A pasted list often heads its own units' names "Unit".
          [
            "not built in (see MTW.UNITS). For units of your own, use a table with the labels name, attack and defense, or MTW.UNITFILE.",
            "내장 유닛이 아닙니다(MTW.UNITS 참고). 직접 만든 유닛은 이름, 공격, 방어 항목이 있는 표나 MTW.UNITFILE로 입력하세요.",
          ];
    return (
      this.names.find(name)?.value ??
      this.names.refuse(name, {
        en: `${subject.en} is ${quote(name)}, which is ${en}`,
        ko: `${subject.ko} 값 ${quote(name)}은(는) ${ko}`,
      })
    );
  }

  /** The soldier that a table's record stands for. */
  enlist({ name, isNamed, unit: unitName, said }: Recruit): NamedSoldier | CellError {
    const unit = unitName ? this.named(unitName) : undefined;
    if (unit instanceof CellError) return unit.within(name);
    return { name: isNamed ? name : (unit?.name ?? name), soldier: soldierOf(said, unit?.soldier), unit, said };
  }
}

export const BUILT_IN_LIST = new UnitList();

/** The player's own units may in turn build on built-in ones. */
export function unitListOf(own: readonly Recruit[], language?: Language): UnitList {
  const units = own.map((recruit) => orThrow(BUILT_IN_LIST.enlist(recruit)));
  return new UnitList(units, language);
}

/** Reads the argument `units`. */
export function readUnits(argument: unknown): UnitList {
  if (isAbsent(argument, "units")) return BUILT_IN_LIST;
  const table = SOLDIER_TABLES.read(argument, "units");
  return unitListOf(recordsOf(table), table.language);
}

function listedTwice(name: string): CellError {
  return badInput({
    en: `units has two units named ${quote(name)}. Rename or remove one.`,
    ko: `units에 이름이 ${quote(name)}인 유닛이 둘 있습니다. 하나의 이름을 바꾸거나 지우세요.`,
  });
}
