import { Slider } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { FieldRow } from "../../forms/field-row";
import { cellOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { textOf } from "../../state/inputs";
import type { FormProps } from "../game";
import { PARK } from "./fields";
import { planProps } from "./form";

/** In months. Short stays change the forecast most, so they get most of the slider. The stop past them is "never". */
const STOPS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 32, 48, 64];

export function StaySlider(form: FormProps): ReactElement {
  const { say } = useLanguage();
  const plan = planProps(form);
  const stay = cellOf(PARK.stay.field, textOf(plan.record, PARK.stay.key));
  const stop =
    stay === "never" ? STOPS.length : STOPS.filter((months) => months < Number(stay)).slice(0, STOPS.length - 1).length;
  return (
    <>
      <Slider
        className="tc-slider"
        size="small"
        min={0}
        max={STOPS.length}
        value={stop}
        aria-label={say("Stay slider", "체류 기간 슬라이더")}
        aria-valuetext={stay === "never" ? say("never", "무한") : say(`${stay} months`, `${stay}개월`)}
        onChange={(_, { value }) => plan.onChange({ [PARK.stay.key]: String(STOPS[value] ?? "never") })}
      />
      <FieldRow form={PARK.stay} {...plan} />
      <p className="tc-hint">
        {say(
          "The stay decides the answer, so try a few. Rating, rides and awards are taken to stay as they are.",
          "체류 기간이 결과를 좌우하니 여러 값을 시험해 보세요. 공원 등급, 놀이기구, 상은 그대로라고 가정합니다.",
        )}
      </p>
    </>
  );
}
