import { ARGUMENTS } from "../../../../src/elsword/fields";
import { type Contender, standingOf } from "../../../../src/elsword/formulas/figures";
import { comparePowers, POWER_COLUMNS } from "../../../../src/elsword/formulas/today/power";
import type { Socketing } from "../../../../src/elsword/formulas/today/sockets";
import type { Answer, FilledForm } from "../../../contract";
import { shown, shownReport, transposed } from "../../../number-formats";
import { textOf } from "../../../state/inputs";
import { decidersOf, MEASURES, verdictOn } from "../verdict";
import { CHARACTER, CHARACTERS, DUNGEON, shownCharacter } from "./fields";
import { bestStatOf } from "./stats";
import { socketings } from "./stones";

const atBest = ({ name, powerAtBest }: Socketing): Contender => ({ name, figure: powerAtBest });
const asTheyAre = ({ name, powerNow }: Socketing): Contender => ({ name, figure: powerNow });

export function todaysHeadline(form: FilledForm): string {
  const rows = socketings(form);
  const answer = rows.length < 2 ? loneHeadline(form, rows[0]) : comparison(form, rows);
  const hasDungeon = form.typed(CHARACTERS).some((record) => textOf(record, CHARACTER.debuff.key).trim() !== "");
  const adapts = form.records(CHARACTERS).some(({ stats }) => stats.adaptation + stats.superAdaptation > 0);
  if (hasDungeon || !adapts) return answer;
  return form.say(
    `${answer} No dungeon is picked, so adaptation counts for nothing.`,
    `${answer} 던전을 고르지 않아 적응력은 반영되지 않았습니다.`,
  );
}

function comparison(form: FilledForm, rows: readonly Socketing[]): string {
  const { say } = form;
  const stoneless = rows.flatMap(({ name, slots }) => (slots === 0 ? name : []));
  if (stoneless.length === rows.length) return verdictAsTheyAre(form);

  const verdict = verdictOn(rows.map(atBest), MEASURES.power, form.language);
  const [{ best, lead }, then] = [standingOf(rows.map(asTheyAre)), standingOf(rows.map(atBest))];
  const disagrees = lead > 0 && (then.lead === 0 || then.best.name !== best.name);
  const [margin, names] = [shown(lead, "chance"), stoneless.join(", ")];
  const sentences = [
    say(`At their best stones, ${verdict}`, `최적 마법석으로는 ${verdict}`),
    disagrees &&
      say(`As they are, ${best.name} leads by ${margin}.`, `지금 상태로는 ${best.name} 쪽이 ${margin} 앞섭니다.`),
    names && say(`No stones are given for ${names}.`, `${names}에는 입력한 마법석이 없습니다.`),
  ];
  return sentences.filter(Boolean).join(" ");
}

function verdictAsTheyAre(form: FilledForm): string {
  const verdict = verdictOn(socketings(form).map(asTheyAre), MEASURES.power, form.language);
  return form.say(`As they are, ${verdict}`, `지금 상태로는 ${verdict}`);
}

function loneHeadline(form: FilledForm, row: Socketing | undefined): string {
  const [now, best, gain] = [shown(row?.powerNow, "whole"), shown(row?.powerAtBest, "whole"), shown(row?.gain, "gain")];
  const more =
    now === best ? "" : form.say(`, and ${best} at the best stones (${gain})`, `, 최적 마법석으로는 ${best}(${gain})`);
  const power = form.say(`Real combat power is ${now}${more}.`, `실질 전투력은 ${now}${more}입니다.`);
  return `${power} ${bestStatOf(form, shownCharacter(form), ARGUMENTS.amount.default)}`;
}

export function todaysDeciders(form: FilledForm): string[] {
  const main = [CHARACTER.attack, CHARACTER.critical, CHARACTER.maximize, CHARACTER.bossDamage, CHARACTER.adaptation];
  return decidersOf(form, CHARACTERS, socketings(form).map(atBest), { main, setting: DUNGEON });
}

export function powers(form: FilledForm): Answer {
  const table = transposed(shownReport(form.language, POWER_COLUMNS, comparePowers(form.records(CHARACTERS))));
  return { sentence: verdictAsTheyAre(form), table };
}
