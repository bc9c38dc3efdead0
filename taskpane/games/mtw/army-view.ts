import { attempt, CellError, noAnswer, orThrow } from "../../../src/cells";
import { SOLDIER_FIELDS } from "../../../src/mtw/fields";
import { type Army, army } from "../../../src/mtw/formulas/army";
import { isOnSale } from "../../../src/mtw/formulas/melee";
import type { NamedSoldier } from "../../../src/mtw/formulas/soldier";
import type { Answer, CellChoice, FilledForm } from "../../contract";
import { shown } from "../../number-formats";
import { textOf } from "../../state/inputs";
import { ENEMIES_TABLE, FACTION_TABLE, SETTINGS } from "./fields";
import { membersOf, moraleNote, placeOf, shownChance, unitsOf } from "./sides";
import { hasSwaps, shownName, SWAP_KEYS, withoutSwaps } from "./units";

/** The faction's units under their whole names, by which an enemy's "faced by" finds them, or else every unit. */
function candidatesOf(form: FilledForm): readonly NamedSoldier[] {
  const [list, typed] = [unitsOf(form), form.typed(FACTION_TABLE)];
  if (typed.length === 0) return list.all;
  const faction = form.records(FACTION_TABLE);
  return faction.map((recruit, at) => orThrow(list.enlist({ ...recruit, name: textOf(typed[at], "name").trim() })));
}

function armyOf(form: FilledForm): Army {
  const enemies = membersOf(form, ENEMIES_TABLE);
  const budget = form.setting(SETTINGS.armyBudget);
  if (enemies.length === 0 || budget === 0) {
    throw noAnswer({ en: "Type your budget, and add the enemy's units.", ko: "예산과 적의 유닛을 입력하세요." });
  }
  return army(enemies, budget, candidatesOf(form), form.setting(SETTINGS.terrain), unitsOf(form));
}

export function armyHeadline(form: FilledForm): string {
  const { rows, cost, wins } = armyOf(form);
  const [spent, budget] = [cost, form.setting(SETTINGS.armyBudget)].map((florins) => shown(florins, "whole"));
  const won = shown(wins, "tenths");
  return form.say(
    `${placeOf(form)}, ${spent} of your ${budget} florins buy an army that can expect to win ${won} of its ${rows.length} ${rows.length === 1 ? "melee" : "melees"}. Missiles and manoeuvre are not counted.`,
    `${placeOf(form)} 예산 ${budget}플로린 중 ${spent}플로린으로 부대 전투 ${rows.length}번 가운데 평균 ${won}번을 이깁니다. 사격과 기동은 따지지 않았습니다.`,
  );
}

export function armyView(form: FilledForm): Answer {
  const { say, language } = form;
  const typed = form.typed(ENEMIES_TABLE);
  const reset = {
    label: say("Undo my swaps", "직접 바꾼 것 되돌리기"),
    done: { en: "Every unit is the best buy again.", ko: "모든 유닛을 다시 최선의 선택으로 바꿨습니다." },
    inputs: withoutSwaps(form.inputs),
  };
  const outcome = attempt(() => armyOf(form));
  // The headline says what is wrong, and the lists in which a swap is undone are gone with the table.
  if (outcome instanceof CellError) {
    const sentence = say("That is with your swaps.", "직접 바꾼 유닛을 포함한 결과입니다.");
    return hasSwaps(typed) ? { sentence, actions: [reset] } : {};
  }

  const { rows, cost, wins } = outcome;
  const names = membersOf(form, ENEMIES_TABLE).map(({ name }) => name);
  const units = candidatesOf(form).filter(isOnSale).map(shownName);
  const unitOptions = [...new Map(units.map((name) => [name.en, name[language]]))]
    .map(([text, label]) => ({ text, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const valours = SOLDIER_FIELDS.facedWith.choices.terms.map(({ name, value }) => ({
    text: name.en,
    label: `${value}`,
  }));
  const lines = rows.map(({ unit, valour, cost, win }, at) => {
    return [names[at]!, shownName({ name: unit })[language], shown(valour), shown(cost, "whole"), shownChance(win)];
  });
  const choices = lines.flatMap((line, index) =>
    SWAP_KEYS.map((key, at): CellChoice => {
      const best = textOf(typed[index], key) ? say("(the best)", "(최선)") : line[at + 1]!;
      const options = [{ text: "", label: best }, ...(key === "facedBy" ? unitOptions : valours)];
      return { row: index + 1, column: at + 1, box: { table: ENEMIES_TABLE.key, index, key }, options };
    }),
  );
  const lost = [...rows.keys()].filter((at) => rows[at]!.win < 0.5);
  const beaten = lost.map((at) => names[at]).join(", ");
  return {
    table: [
      [say("Enemy", "적"), say("Buy", "살 유닛"), say("Valour", "용맹"), say("Cost", "비용"), say("Win", "승률")],
      ...lines,
      [say("Total", "합계"), "", "", shown(cost, "whole"), `${shown(wins, "tenths")}/${rows.length}`],
    ],
    marks: { ...Object.fromEntries(lost.map((at) => [at + 1, "bad"])), [rows.length + 1]: "total" },
    choices,
    actions: hasSwaps(typed) ? [reset] : undefined,
    notes: [
      beaten && say(`Expect to lose against ${beaten}.`, `질 것으로 보이는 상대: ${beaten}.`),
      moraleNote(form, [...typed, ...form.typed(FACTION_TABLE)]),
    ].filter(Boolean),
    footnote: say(
      "Choose another unit or valour in the table, and the rest are bought afresh with what is left. Each pair meets from the front, with spears in their ranks and riders charging. It buys at most four of a kind.",
      "표에서 유닛이나 용맹을 바꾸면 남은 돈으로 나머지를 다시 고릅니다. 모두 정면에서 맞붙고, 창병은 대열을 갖추며 기병은 돌격합니다. 한 종류는 4개까지만 삽니다.",
    ),
  };
}
