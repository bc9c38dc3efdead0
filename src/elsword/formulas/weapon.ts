import { badInput } from "../../cells";
import { reaches } from "../../math/rounding";
import { toHundredths } from "./figures";

/** `name` is the weapon attack's, which differs between a table and a signature. */
export function checkWeaponAttack(weaponAttack: number, baseAttack: number, name: string): void {
  if (reaches(baseAttack, weaponAttack)) return;
  const [weapon, base] = [weaponAttack, toHundredths(baseAttack)];
  throw badInput({
    en: `${name} is ${weapon}, more than the base attack of ${base} that it is part of. Lower it, or check the attack.`,
    ko: `무기 공격력(${name}) ${weapon}이(가) 기본 공격력 ${base}보다 큽니다. 무기 공격력은 기본 공격력의 일부이니 두 값을 확인하세요.`,
  }).at("weaponAttack");
}
