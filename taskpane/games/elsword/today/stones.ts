import { CellError } from "../../../../src/cells";
import { sum } from "../../../../src/elsword/formulas/figures";
import { figuresWith, socket, type Socketing } from "../../../../src/elsword/formulas/today/sockets";
import type { Answer, FilledForm, FormRecord, Inputs } from "../../../contract";
import { readRecord } from "../../../forms/filled-form";
import { cellOf, typedOf } from "../../../forms/typed";
import { shown } from "../../../number-formats";
import { changed, recordsIn, textsOf, withRecords, withSettings } from "../../../state/inputs";
import { CHARACTERS, STONES, TODAYS_SETTINGS } from "./fields";
import { withHeld, withOwnStones } from "./held-stones";

export const POWER_NOW = { en: "Power now", ko: "현재 전투력" };
export const POWER_AT_BEST = { en: "At best stones", ko: "최적 마법석" };

export function socketings(form: FilledForm): Socketing[] {
  const slots = form.setting(TODAYS_SETTINGS.slots);
  return form.records(CHARACTERS).map((character) => socket(character, form.records(STONES), slots));
}

export function bestStones(form: FilledForm): Answer {
  const { say, language } = form;
  const rows = socketings(form);
  if (rows.every(({ slots }) => slots === 0)) {
    const sentence = say(
      "Under Stones, type the slots that hold each stone now. Or type a number of empty Slots to fill.",
      "마법석 아래에 지금 박힌 칸 수를 입력하세요. 빈 칸을 채우려면 칸 수만 입력해도 됩니다.",
    );
    return { sentence };
  }
  const line = (label: string, cellOf: (row: Socketing) => string): string[] => [label, ...rows.map(cellOf)];
  const stoneLines = form.records(STONES).flatMap(({ name }, stone) => {
    if (rows.every(({ held, figures }) => held[stone] === 0 && figures[stone] === 0)) return [];
    return [line(name, ({ held, figures }) => [...new Set([held[stone], figures[stone]])].join(" → "))];
  });
  const advice = rows.map((row) => adviceFor(form, row));
  return {
    subject: rows.map(({ name }) => name).join(", "),
    ...(rows.length > 1 ? { notes: advice } : { sentence: advice[0] }),
    table: [
      line(CHARACTERS.noun[language], ({ name }) => name),
      line(POWER_NOW[language], ({ powerNow }) => shown(powerNow, "whole")),
      line(POWER_AT_BEST[language], ({ powerAtBest }) => shown(powerAtBest, "whole")),
      ...stoneLines,
    ],
    marks: { 2: "total" },
    actions: rows.flatMap(({ name, powerNow, powerAtBest, figures }, index) => {
      const inputs = powerAtBest > powerNow && withStones(form, index, figures);
      const done = {
        en: `The stats of ${name} now include the best stones.`,
        ko: `${name}의 스탯에 최적 마법석을 반영했습니다.`,
      };
      return inputs ? { label: say(`Put them in ${name}`, `${name}에 적용`), done, inputs } : [];
    }),
  };
}

function adviceFor(form: FilledForm, { name, slots, gain, held, figures }: Socketing): string {
  const { say } = form;
  if (slots === 0) return say(`No stones are given for ${name}.`, `${name}: 입력한 마법석이 없습니다.`);
  const listed = (sign: number): string =>
    form
      .records(STONES)
      .flatMap((stone, index) => {
        const count = sign * (figures[index]! - held[index]!);
        return count > 0 ? say(`${count} ${stone.name}`, `${stone.name} ${count}칸`) : [];
      })
      .join(", ");
  const steps = [
    listed(-1) && say(`take out ${listed(-1)}`, `${listed(-1)} 빼기`),
    listed(1) && say(`put in ${listed(1)}`, `${listed(1)} 넣기`),
  ].filter(Boolean);
  if (steps.length === 0) return say(`No other stones make ${name} stronger.`, `${name}: 지금 마법석이 가장 좋습니다.`);
  const unused = slots - sum(figures);
  const spare = say(
    ` No stone adds anything in the other ${unused}.`,
    ` 나머지 ${unused}칸에는 보탬이 되는 마법석이 없습니다.`,
  );
  return `${name}: ${steps.join(say("; ", " / "))} (${shown(gain, "gain")}).${unused > 0 ? spare : ""}`;
}

/** The inputs once one character holds these stones, or undefined if a figure of his would leave its range. */
function withStones(form: FilledForm, index: number, slots: number[]): Inputs | undefined {
  const inputs = withOwnStones(form.inputs);
  const characters = recordsIn(inputs, CHARACTERS.key);
  const figures = figuresWith(form.records(CHARACTERS)[index]!, form.records(STONES), slots);
  const held = slots.map((count) => String(count || ""));
  const after = withHeld(withFigures(characters[index]!, figures), form.typed(STONES), held);
  if (readRecord(CHARACTERS, after) instanceof CellError) return undefined;
  const all = characters.map((other, place) => (place === index ? after : other));
  return withSettings(withRecords(inputs, CHARACTERS.key, all), { shownCharacter: String(index) });
}

function withFigures(typed: FormRecord, figures: Record<string, number>): FormRecord {
  const changes = Object.entries(figures).map(([key, total]) => {
    const field = CHARACTERS.reader.kind.fields[key]!;
    const text = (figure: number): string => typedOf(field, Number(figure.toFixed(8)));
    if (!field.list) return [key, text(total)];
    // A list's first box is the window's line, and the others are buffs.
    const [, ...buffs] = textsOf(typed, key);
    const window = total - sum(buffs.map((buff) => Number(cellOf(field, buff))));
    return [key, window >= 0 ? [text(window), ...buffs] : [text(total)]];
  });
  return changed(typed, Object.fromEntries(changes));
}
