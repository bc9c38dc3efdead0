import { isAbsent, showNumber, type Wording } from "../../../src/cells";
import type { ImportedPark } from "../../../src/rct/saves";
import type { Notice } from "../../shell/notice";
import { changed, fieldsOf, type Inputs, recordsIn } from "../../state/inputs";
import { recordsWithinLimits } from "../../workbook/selection";
import { LONGEST_FORECAST, PARKS_TABLE, RIDES_TABLE } from "./fields";

/** The form for a saved game. A save cannot say how long guests stay, so the player's estimate carries over. */
export function inputsOfSave({ parks, rides, objective }: ImportedPark, before: Inputs): Inputs {
  const stay = fieldsOf(recordsIn(before, "parks")[before.selected], ["stay"]);
  const months = objective?.monthsLeft ? String(Math.min(objective.monthsLeft, LONGEST_FORECAST)) : "";
  return {
    tables: {
      parks: recordsWithinLimits(PARKS_TABLE, parks).map((park) => changed(park, stay)),
      rides: isAbsent(rides, "rides") ? [] : recordsWithinLimits(RIDES_TABLE, rides),
    },
    settings: { target: objective ? String(objective.guests) : "", months },
    selected: 0,
  };
}

export function noticeOfSave({ name, rides, objective, warnings }: ImportedPark): Notice {
  const count = showNumber(rides.length - 1);
  const isOver = objective?.monthsLeft === 0;
  const deadline: Wording[] = isOver
    ? [
        {
          en: "The objective's deadline is less than a month away, or past: the forecast looks 8 months ahead",
          ko: "목표 기한이 한 달도 남지 않았거나 이미 지나서, 8개월 뒤까지 예측합니다",
        },
      ]
    : [];
  return {
    intent: warnings.length > 0 ? "warning" : "success",
    text: {
      en: `Opened ${name}, with ${count} rides and stalls. Guest cash and stay are yours to fill in.`,
      ko: `${name}을(를) 열었습니다(놀이기구와 상점 ${count}개). 손님 소지금과 체류 기간은 직접 입력하세요.`,
    },
    details: [...warnings, ...deadline],
  };
}
