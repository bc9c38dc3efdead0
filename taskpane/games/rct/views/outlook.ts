import type { Say } from "../../../../src/cells";
import { type ForecastRow, type Outlook, outlookOf } from "../../../../src/rct/formulas/forecasts";
import { isRunning } from "../../../../src/rct/formulas/steps";
import type { Color, FilledForm, LineChart, Point, Series } from "../../../contract";
import { shown } from "../../../number-formats";
import { SETTINGS } from "../fields";
import { hasOwnSteps, type Situation } from "../situation";

interface Line {
  name: string;
  color: Color;
  outlook: Outlook;
  hasBand?: boolean;
}

/** A forecast is good to several percent at best, so its last digit would say nothing. */
export function roughGuests(guests: number): string {
  return shown(guests < 100 ? guests : Math.round(guests / 10) * 10, "whole");
}

export function roughRange({ low, high }: ForecastRow, say: Say): string {
  return say(`${roughGuests(low)} to ${roughGuests(high)}`, `${roughGuests(low)}~${roughGuests(high)}`);
}

export function roughOutcome(row: ForecastRow, say: Say): string {
  const [guests, range] = [roughGuests(row.expected), roughRange(row, say)];
  return say(`about ${guests} guests (likely ${range})`, `약 ${guests}명(${range}명)`);
}

/** To the nearest tenth, and never a certainty: played parks leave the forecast's range more often than it says. */
export function roughChance(chance: number, say: Say): string {
  if (chance < 0.1) return say("under 10%", "10% 미만");
  if (chance > 0.9) return say("over 90%", "90% 이상");
  const percent = 10 * Math.round(10 * chance);
  return say(`about ${percent}%`, `약 ${percent}%`);
}

export function forecastChart(form: FilledForm, title: string, lines: readonly Line[]): LineChart {
  const { say } = form;
  const [target, months] = [form.setting(SETTINGS.target), form.setting(SETTINGS.months)];
  const series = lines.flatMap(({ name, color, outlook, hasBand }): Series[] => {
    const points = (key: "expected" | "low" | "high"): Point[] => outlook.rows.map((row) => [row.month, row[key]]);
    const band: Series[] = [
      { name: say("Low", "하한"), color, style: "edge", points: points("low"), isUnlisted: true },
      { name: say("High", "상한"), color, style: "band", points: points("high"), isUnlisted: true },
    ];
    return [{ name, color, points: points("expected") }, ...(hasBand ? band : [])];
  });
  const points = [0, months].map((month): Point => [month, target]);
  if (target > 0) series.push({ name: say("Target", "목표"), color: "bad", style: "dashed", points });
  return {
    kind: "lines",
    title,
    x: { title: say("Months from now", "지금부터 개월"), format: "auto" },
    y: { title: say("Guests", "손님"), format: "whole" },
    series,
  };
}

/** The park as it is, with the player's own steps, and with the `planned` ones too. The last has the band. */
export function planChart(form: FilledForm, situation: Situation, planned?: Outlook): LineChart {
  const { say } = form;
  const [{ plan, rides, steps }, own] = [situation, situation.outlook()];
  const running = steps.filter((step) => isRunning(plan, step));
  const asItIs = hasOwnSteps(situation) ? outlookOf(plan, rides, running, own.end.month) : own;
  const lines: Line[] = [{ name: say("As it is", "그대로 두면"), color: "neutral", outlook: asItIs }];
  if (own !== asItIs)
    lines.push({ name: say("With your steps", "내 단계대로"), color: form.inputs.selected, outlook: own });
  if (planned) lines.push({ name: say("With the plan", "계획대로"), color: "good", outlook: planned });
  lines.at(-1)!.hasBand = true;
  return forecastChart(form, say("Forecast of guests", "손님 수 예측"), lines);
}
