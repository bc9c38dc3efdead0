import { clip } from "../../../src/cells";
import { type Build, meanOver, requireWeaponsToCompare } from "../../../src/elsword/formulas/builds";
import type { Contender } from "../../../src/elsword/formulas/figures";
import { compare, compareRotations, COMPARISON_COLUMNS, rotationColumns } from "../../../src/elsword/formulas/reports";
import type { Answer, FilledForm } from "../../contract";
import { shownReport, transposed } from "../../number-formats";
import { BUILD, BUILDS, SKILLS, STAT_BOXES } from "./fields";
import { hasRotation } from "./modes";
import { decidersOf, MEASURES, verdictOn } from "./verdict";

/** The builds with their damage, for an answer that sets one against another. It is refused where ELS.COMPARE is. */
export function contendersIn(form: FilledForm): (Build & Contender)[] {
  requireWeaponsToCompare(form.records(BUILDS));
  return form.records(BUILDS).map((build) => ({ ...build, figure: meanOver(build, form.records(SKILLS)) }));
}

/** What an answer assumes where a build has no weapon attack. */
export function weaponNote(form: FilledForm): string | undefined {
  if (form.records(BUILDS).every(({ weaponAttack }) => weaponAttack > 0)) return undefined;
  return form.say(
    "With no weapon attack, all of the attack is taken to roll, which overstates Maximize.",
    "무기 공격력이 없으면 공격력 전체가 변동한다고 보므로 극대화가 과대평가됩니다.",
  );
}

export function headlineOf2016(form: FilledForm): string {
  const verdict = verdictOn(contendersIn(form), MEASURES[hasRotation(form.inputs) ? "rotation" : "hit"], form.language);
  return [verdict, weaponNote(form)].join(" ").trim();
}

export function decidersOf2016(form: FilledForm): string[] {
  const skills = form.records(SKILLS).map(({ name }) => name);
  const setting = [...(skills.length > 0 ? [] : [BUILD.skill]), BUILD.weaponAttack, BUILD.targetDefense];
  const deciders = decidersOf(form, BUILDS, contendersIn(form), { main: [BUILD.attack, ...STAT_BOXES], setting });
  return skills.length > 0 ? [...deciders, clip(skills.join(" + "), 80)] : deciders;
}

export function sideBySide(form: FilledForm): Answer {
  return { table: transposed(shownReport(form.language, COMPARISON_COLUMNS, compare(form.records(BUILDS)))) };
}

export function wholeRotation(form: FilledForm): Answer {
  const { say, language } = form;
  const skills = form.records(SKILLS);
  const rows = compareRotations(form.records(BUILDS), skills);
  return {
    isTableFirst: true,
    table: transposed(shownReport(language, rotationColumns(skills), rows)),
    charts: [
      {
        kind: "bars",
        title: say("Damage by skill", "스킬별 데미지"),
        categories: skills.map(({ name }) => name),
        axis: { title: say("Expected damage in one rotation", "한 사이클의 기대 데미지"), format: "whole", min: 0 },
        series: rows.map(({ name, figures }, color) => ({ name, bars: figures.map((value) => ({ value, color })) })),
      },
    ],
  };
}
