import * as ELS from "../../../../src/elsword/formulas";
import type { FilledForm } from "../../../contract/form";
import type { Section } from "../../../contract/section";
import { cellAt, roomFor, settingsSection, tableSection, titleSection } from "../../../workbook/sections";
import { CHARACTER, CHARACTERS, DUNGEON, STONE, STONES, TODAYS_SETTINGS, WINDOW } from "./fields";

export const TODAYS_TITLE = { en: "Elsword today", ko: "엘소드 현재" };

export function todaysSheet(form: FilledForm): Section[] {
  const { say, language } = form;
  const characters = { section: CHARACTERS.key };
  const keys = [...WINDOW, CHARACTER.strengthShare, ...DUNGEON].map(({ key }) => key);
  const room = roomFor(form.typed(CHARACTERS).length);
  return [
    titleSection(TODAYS_TITLE, language),
    { heading: say("In a fight", "실전 스탯"), calls: [{ formula: ELS.POWER, args: [characters], room }] },
    {
      heading: say("Best stones", "최적 마법석"),
      calls: [{ formula: ELS.SOCKETS, args: [characters, cellAt("settings", 1, 1), { section: STONES.key }], room }],
    },
    tableSection(CHARACTERS, form.typed(CHARACTERS), language, { keys }),
    tableSection(STONES, form.typed(STONES), language, { keys: Object.keys(STONE) }),
    {
      ...settingsSection(form, [TODAYS_SETTINGS.amount, TODAYS_SETTINGS.slots]),
      note: say(
        "Clear Slots to fill those that hold a stone now.",
        "칸 수를 비우면 지금 마법석이 박힌 칸을 다시 채웁니다.",
      ),
    },
    {
      heading: say("Gain by stat", "스탯별 효율"),
      note: say(
        "Attack shows #N/A until the weapon attack is given.",
        "무기 공격력을 넣기 전에는 공격력이 #N/A로 나옵니다.",
      ),
      calls: [{ formula: ELS.GAINS, args: [characters, cellAt("settings", 0, 1)] }],
      chart: { kind: "column" },
    },
  ];
}
