import { isAbsent, showNumber, type Wording } from "../../../src/cells";
import { MOST } from "../../../src/rct/formulas/forecasts";
import type { ImportedPark } from "../../../src/rct/saves";
import type { Notice } from "../../messages";
import { changed, fieldsOf, type Inputs, recordsIn } from "../../state/inputs";
import { recordsWithinLimits } from "../../workbook/selection";
import { PARKS_TABLE, RIDES_TABLE } from "./fields";

/** The form for a saved game. A save cannot say how long guests stay, so the player's estimate carries over. */
export function inputsOfSave({ parks, rides, objective }: ImportedPark, before: Inputs): Inputs {
  const stay = fieldsOf(recordsIn(before, "parks")[before.selected], ["stay"]);
  const months = objective?.monthsLeft ? String(Math.min(objective.monthsLeft, MOST.parkMonths)) : "";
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
  const [en, ko] = objective?.isPast
    ? ["has passed", "이미 지났습니다"]
    : ["is less than a month away", "한 달도 남지 않았습니다"];
  const deadline: Wording = {
    en: `The objective's deadline ${en}, so the forecast does not end at it`,
    ko: `목표 기한이 ${ko}. 예측 기간은 기한과 무관합니다`,
  };
  return {
    intent: warnings.length > 0 ? "warning" : "success",
    text: {
      en: `Opened ${name}, with ${count} rides and stalls. Guest cash and stay are not from the file: set them yourself.`,
      ko: `${name}을(를) 열었습니다(놀이기구와 상점 ${count}개). 손님 소지금과 체류 기간은 파일의 값이 아니니 직접 정하세요.`,
    },
    details: objective?.monthsLeft === 0 ? [...warnings, deadline] : warnings,
  };
}
