import { CellError, orThrow } from "../../../../src/cells";
import { sum } from "../../../../src/elsword/formulas/figures";
import { slotsToFill, socket } from "../../../../src/elsword/formulas/today/sockets";
import { figuresWith } from "../../../../src/elsword/formulas/today/window";
import type { Answer } from "../../../contract/answer";
import type { FilledForm } from "../../../contract/form";
import type { FormRecord, Inputs } from "../../../contract/inputs";
import { fillForm, readRecord } from "../../../forms/filled-form";
import { cellOf, typedOf } from "../../../forms/typed";
import { shown } from "../../../number-formats";
import { changed, type Changes, textsOf, withRecords, withSettings } from "../../../state/inputs";
import { CHARACTERS, shownCharacter, STONES, TODAYS_SETTINGS } from "./fields";

const TRIAL_SLOTS = 10;

/** With no slots given and no stones held, a few empty slots are tried. No example figure then has to be cleared. */
export function withSomeSlots(form: FilledForm): FilledForm {
  const isGiven = form.setting(TODAYS_SETTINGS.slots) > 0 || form.records(STONES).some(({ now }) => now > 0);
  return isGiven ? form : fillForm(withSettings(form.inputs, { slots: String(TRIAL_SLOTS) }), form.language);
}

export function bestStones(form: FilledForm): Answer {
  const { say, language } = form;
  const [character, stones] = [shownCharacter(form), form.records(STONES)];
  const slots = slotsToFill(withSomeSlots(form).setting(TODAYS_SETTINGS.slots), stones);
  const held = sum(stones.map(({ now }) => now));
  const best = socket(character, stones, slots);
  const [{ name }, noun] = [character, slots === 1 ? "slot" : "slots"];
  const gain = orThrow(best.gain);
  if (best.isNoChange && held <= slots) {
    return {
      sentence: say(
        `No other filling of ${slots} ${noun} makes ${name} stronger.`,
        `${slots}칸을 어떻게 바꿔도 ${name}의 실질 전투력은 더 오르지 않습니다.`,
      ),
    };
  }

  const lines = stones
    .map((stone, index) => ({ ...stone, best: best.figures[index]! }))
    .filter(({ now, best }) => now + best > 0);
  const applied = withStones(form, best.figures);
  const [change, unused] = [shown(gain, "gain"), slots - sum(best.figures)];
  const where = say(
    "To change stones that you already have, give them under Stones, at the end of the form.",
    "이미 박은 마법석을 바꾸려면 입력란 맨 아래의 마법석에 현재 칸 수를 넣으세요.",
  );
  const spare = say(
    `No stone adds anything in the other ${unused}.`,
    `나머지 ${unused}칸에는 보탬이 되는 마법석이 없습니다.`,
  );
  return {
    sentence:
      held === 0
        ? say(
            `For ${slots} empty ${noun}, the best stones change the power of ${name} by ${change}.`,
            `빈 ${slots}칸을 가장 좋게 채울 때 ${name}의 실질 전투력 변화는 ${change}입니다.`,
          )
        : say(
            `In place of the ${held} held now, the best stones for ${slots} ${noun} change the power of ${name} by ${change}.`,
            `지금의 ${held}칸을 빼고 ${slots}칸을 가장 좋게 채울 때 ${name}의 실질 전투력 변화는 ${change}입니다.`,
          ),
    table: [
      [STONES.noun[language], say("Now", "현재"), say("Best", "최적"), say("Change", "증감")],
      ...lines.map((line) => [line.name, shown(line.now), shown(line.best), shown(line.best - line.now, "points")]),
    ],
    footnote: [held === 0 ? where : [], unused > 0 ? spare : []].flat().join(" "),
    actions: applied && [
      {
        label: say("Put these stones in", "이 마법석으로 바꾸기"),
        done: { en: "The stats now include the best stones.", ko: "최적 마법석을 스탯에 반영했습니다." },
        inputs: applied,
      },
    ],
  };
}

/** The inputs once these stones are in. All the characters hold the same stones, so undefined if one of them cannot. */
function withStones(form: FilledForm, slots: readonly number[]): Inputs | undefined {
  const stones = form.records(STONES);
  const characters = form.records(CHARACTERS).map((character, index) => {
    const typed = form.typed(CHARACTERS)[index]!;
    return changed(typed, changesTo(typed, figuresWith(character, stones, slots)));
  });
  if (characters.some((record) => readRecord(CHARACTERS, record) instanceof CellError)) return undefined;
  const held = form.typed(STONES).map((record, index) => changed(record, { now: String(slots[index] || "") }));
  return withRecords(withRecords(form.inputs, CHARACTERS.key, characters), STONES.key, held);
}

function changesTo(typed: FormRecord, figures: Record<string, number>): Changes {
  const changes = Object.entries(figures).map(([key, total]) => {
    const field = CHARACTERS.reader.kind.fields[key]!;
    const text = (figure: number): string => typedOf(field, Number(figure.toFixed(6)));
    if (!field.list) return [key, text(total)];
    // A list's first box is the window's line, and the others are buffs.
    const [, ...buffs] = textsOf(typed, key);
    const window = total - sum(buffs.map((buff) => Number(cellOf(field, buff))));
    return [key, window >= 0 ? [text(window), ...buffs] : [text(total)]];
  });
  return Object.fromEntries(changes);
}
