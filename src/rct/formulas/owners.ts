import { type CellError, nameKey, quote, Vocabulary } from "../../cells";

/** A plan's name as it is matched. Symbols count, since players tell plans apart by them: "Now" and "Now +". */
export function ownerKey(name: string): string {
  return name && `:${nameKey(name)}${name.replace(/\P{S}/gu, "")}`;
}

/** Refuses a ride or an action whose `park` names no plan, since leaving it out would give a plausible wrong answer. */
export function checkOwners(planNames: readonly string[], owned: readonly { name: string; park: string }[]): void {
  const named = owned.filter(({ park }) => park !== "");
  const keys = new Set(named.length > 0 ? planNames.map(ownerKey) : []);
  const stray = named.find(({ park }) => !keys.has(ownerKey(park)));
  if (stray) throw unknownPlan(planNames, stray.park).at("park").within(stray.name);
}

function unknownPlan(planNames: readonly string[], typed: string): CellError {
  const plans = new Vocabulary(planNames.map((name) => ({ value: name, name: { en: name, ko: name } })));
  return plans.refuse(typed, {
    en: `park is ${quote(typed)}, but no park has that name. Correct it, or leave it blank for all parks.`,
    ko: `공원(park) 값이 ${quote(typed)}인데, 그런 이름의 공원이 없습니다. 이름을 고치거나, 모든 공원에 적용하려면 비워 두세요.`,
  });
}
