// A ride or a step belongs to the plan that its `park` names, or to every plan if that is blank.

import { attempt, type CellError, nameKey, quote, Vocabulary } from "../../cells";

/** Gives the name of the plan that a `park` stands for, or throws. */
export type Owners = (typed: string) => string;

/** The place of the plan that `typed` names, or undefined if it is blank. */
export function ownerAmong(planNames: readonly string[], typed: string): number | undefined | CellError {
  const name = typed.trim();
  return name === "" ? undefined : attempt(() => planNames.indexOf(ownersAmong(planNames)(name)));
}

/** The exact name, or else the one plan that matches loosely. A guess would give a plausible wrong answer. */
export function ownersAmong(planNames: readonly string[]): Owners {
  const exact = new Set(planNames);
  const loose = new Map<string, string | undefined>();
  for (const name of exact) loose.set(looseKey(name), loose.has(looseKey(name)) ? undefined : name);
  return (typed) => {
    const name = exact.has(typed) ? typed : loose.get(looseKey(typed));
    if (name !== undefined) return name;
    const plans = new Vocabulary([...exact].map((plan) => ({ value: plan, name: { en: plan, ko: plan } })));
    throw plans.refuse(typed, {
      en: `park is ${quote(typed)}, but no park has exactly that name. Correct it, or leave it blank for all parks.`,
      ko: `공원(park) 값이 ${quote(typed)}인데, 이름이 정확히 같은 공원이 없습니다. 이름을 고치거나, 모든 공원에 적용하려면 비워 두세요.`,
    });
  };
}

/** For a function that is not given every plan. Any name may be another plan's, so only case and spaces are ignored. */
export function ownersAsTyped(...known: string[]): Owners {
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const names = new Map(known.map((name) => [keyOf(name), name]));
  return (typed) => {
    if (!names.has(keyOf(typed))) names.set(keyOf(typed), typed);
    return names.get(keyOf(typed))!;
  };
}

/** The records, each with its plan's own name as its `park`. */
export function withOwners<T extends { name: string; park: string }>(records: readonly T[], ownerOf: Owners): T[] {
  return records.map((record) => {
    const park = record.park && attempt(() => ownerOf(record.park));
    if (typeof park !== "string") throw park.at("park").within(record.name);
    return { ...record, park };
  });
}

/** Symbols count, since players tell plans apart by them: "Now" and "Now +". */
function looseKey(name: string): string {
  return nameKey(name) + name.replace(/\P{S}/gu, "");
}
