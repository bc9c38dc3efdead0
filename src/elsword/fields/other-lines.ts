/** Each start, alone and with each ending. */
const phrases = (starts: string, endings = ""): string[] =>
  starts.split(", ").flatMap((start) => [start, ...endings.split(", ").map((ending) => `${start} ${ending}`)]);

const CHANGES = "increase, decrease, reduction";

/** The window's other lines, which do not change the power. */
export const OTHER_LINES = [
  ...phrases("action speed, attack speed, movement speed, move speed, jump speed", CHANGES),
  ...phrases("동작 속도, 이동 속도, 점프 속도, 공격 속도", "증가"),
  ...phrases(
    "cooldown, cooldowns, skill cooldown, all skill cooldown, strength skill cooldown, bravery skill cooldown",
    `${CHANGES}, reset chance`,
  ),
  ...phrases(
    "재사용 시간, 스킬 재사용 시간, 모든 스킬 재사용 시간, 강렬한 스킬 재사용 시간, 초월한 스킬 재사용 시간, 스킬 사용 시 재사용 시간",
    "감소, 초기화 확률",
  ),
  ...phrases(
    "defense, physical defense, magical defense, ignore defense, ignore physical defense, ignore magical defense",
    "ignore",
  ),
  ...phrases("방어, 방어력, 물리 방어력, 마법 방어력, 적 방어력, 적 물리 방어력, 적 마법 방어력", "무시"),
  ...phrases("damage reduction, damage from boss, damage from bosses, damage received from boss", CHANGES),
  ...phrases("데미지 감소, 받는 데미지 감소, 보스에게 받는 피해", "감소"),
  ...phrases("hyperactive damage, hyperactive skill damage, hyper skill damage", CHANGES),
  ...phrases("하이퍼 스킬 데미지, 하이퍼 액티브 데미지, 하이퍼 액티브 스킬 데미지", "증가"),
  ...phrases(
    "HP, MP, max HP, max MP, MP cost, skill MP cost, MP gain, MP recovery, MP gain on attack, MP gain when attacked",
    CHANGES,
  ),
  ...phrases(
    "최대 MP, MP 소모, 스킬 MP 소모, 스킬 사용 시 MP 소모, MP 회복, 타격 시 MP 회복, 피격 시 MP 회복",
    "증가, 감소",
  ),
  ...phrases("experience, EXP, ED, drop rate, item drop rate", "gain, increase, gain increase"),
  ...phrases("경험치, ED, 드랍률, 드롭률, 아이템 드랍률, 아이템 드롭률", "증가, 획득량, 획득량 증가"),
  ...phrases("combat power, 전투력, 쿨감, level, 레벨"),
];
