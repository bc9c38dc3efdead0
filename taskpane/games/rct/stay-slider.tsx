import { Slider } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { textOf } from "../../state/inputs";
import type { FormProps } from "../../contract/game";
import { PARK } from "./fields";
import { planProps } from "./form";

/** In months. Short stays change the forecast most, so they get most of the slider. The stop past them is "never". */
const STOPS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 100, 150, 200, 300];

export function StaySlider(form: FormProps): ReactElement {
  const { say } = useLanguage();
  const plan = planProps(form);
  const stay = cellOf(PARK.stay.field, textOf(plan.record, PARK.stay.key));
  const stop =
    stay === "never" ? STOPS.length : STOPS.filter((months) => months < Number(stay)).slice(0, STOPS.length - 1).length;
  const shownStay =
    stay === "never"
      ? say("never leave", "무한")
      : stay
        ? say(`${stay} months`, `${stay}개월`)
        : say("not given", "입력 안 함");
  return (
    <>
      <p className="tc-hint">
        {say(
          `What if guests stay longer or shorter? Now: ${shownStay}.`,
          `손님이 더 오래, 또는 더 짧게 머문다면? 지금: ${shownStay}`,
        )}
      </p>
      <Slider
        className="tc-slider"
        size="small"
        min={0}
        max={STOPS.length}
        value={stop}
        aria-label={say("Stay slider", "체류 기간 슬라이더")}
        aria-valuetext={shownStay}
        onChange={(_, { value }) => plan.onChange({ [PARK.stay.key]: String(STOPS[value] ?? "never") })}
      />
    </>
  );
}
