import * as ELS from "../../../../src/elsword/formulas";
import { CHARACTER as NAME, GAIN } from "../../../../src/elsword/formulas/columns";
import { POWER_COLUMN } from "../../../../src/elsword/formulas/today/power";
import { socketColumns } from "../../../../src/elsword/formulas/today/sockets";
import type { Call, FilledForm, Page } from "../../../contract";
import { typedOf } from "../../../forms/typed";
import { recordsIn } from "../../../state/inputs";
import { cellAt, formatted, fx, inputOf, pageOf, sentence, under } from "../../../workbook/references";
import { settingsSection } from "../../../workbook/sections";
import { inputsOf } from "../sheet";
import { liveVerdict, MEASURES } from "../verdict";
import { CHARACTER, CHARACTERS, DUNGEON, STONES, TODAYS_SETTINGS } from "./fields";
import { heldKeyOf, withOwnStones } from "./held-stones";
import { POWER_AT_BEST, POWER_NOW, socketings } from "./stones";

const ALL = { section: CHARACTERS.key };
const NO_STONES = { en: "No stones are given", ko: "입력한 마법석 없음" };

export function todaysSheet(form: FilledForm): Page[] {
  const { say, language } = form;
  const { slots, amount } = TODAYS_SETTINGS;
  const call: Call = {
    formula: ELS.SOCKETS,
    args: [ALL, inputOf(slots), { section: STONES.key }],
    ifNoAnswer: NO_STONES[language],
    shape: socketColumns(form.records(STONES)),
  };
  const note = say(
    "Leave Slots blank to refill those that hold a stone now.",
    "칸 수를 비우면 지금 박힌 칸을 다시 채웁니다.",
  );
  const sockets = { id: "sockets", calls: [call] };
  const stones = [
    { ...settingsSection(form, [slots]), note },
    inputsOf(form, STONES, ["most"], recordsIn(withOwnStones(form.inputs), STONES.key)),
  ];
  const power = { id: "power", calls: [{ formula: ELS.POWER, args: [ALL] }] };
  const gains = { calls: [{ formula: ELS.GAINS, args: [ALL, inputOf(amount)], ifNoAnswer: "–" }] };
  return [
    firstPage(form),
    pageOf(say("Best stones", "최적 마법석"), say("The best stones, in slots", "가장 좋은 마법석의 칸 수"), sockets),
    pageOf(STONES.title[language], say("The stones to choose from", "고를 수 있는 마법석"), ...stones),
    pageOf(say("In a fight", "실전"), say("Stats in a fight", "실전 스탯"), power),
    pageOf(say("Gains", "효율"), say("Gain by stat", "스탯별 효율"), settingsSection(form, [amount]), gains),
  ];
}

function firstPage(form: FilledForm): Page {
  const { say, language } = form;
  const [names, power] = [under("power", NAME.header), under("power", POWER_COLUMN.header)];
  const gain = under("sockets", GAIN.header);
  const hasNoStones = fx`${cellAt("sockets", 0, 0)}=${NO_STONES[language]}`;
  const column = { format: "whole", sample: 10_000_000 } as const;
  const raised = fx`IF(ISNUMBER(${gain}),${power}*(1+${gain}),IF(ISNUMBER(${power})*(${power}=0),0,""))`;
  const columns = [
    names,
    { ...column, header: POWER_NOW[language], live: fx`IF(${power}="","",${power})` },
    { ...column, header: POWER_AT_BEST[language], live: raised },
  ];
  const isLone = form.typed(CHARACTERS).length === 1;
  const now = liveVerdict(names, power, MEASURES.power, language);
  const best = liveVerdict(names, under("main", 2), MEASURES.power, language);
  const [asTheyAre, atBest] = isLone
    ? [say("As it is, ", "지금 "), say("At the best stones, ", "최적 마법석일 때 ")]
    : [say("As they are, ", "지금 상태로는 "), say("At their best stones, ", "최적 마법석으로는 ")];
  const lead = formatted(now.lead, "chance");
  const other = sentence` ${asTheyAre}${now.best}${say(" leads by ", " 쪽이 ")}${lead}${say(".", " 앞섭니다.")}`;
  // A lone set has no lead, which is an error here.
  const dissent = fx`IFERROR(IF(AND(${now.lead}>0,OR(${best.lead}=0,${now.best}<>${best.best})),${other},""),"")`;

  // A blank share is 0 in a sheet, so the figure that the pane took is written out.
  const characters = recordsIn(withOwnStones(form.inputs), CHARACTERS.key).map((typed, index) => ({
    ...typed,
    strengthShare: typedOf(CHARACTER.strengthShare.field, form.records(CHARACTERS)[index]!.strengthShare),
  }));
  const hasStones = socketings(form).some(({ slots }) => slots > 0);
  const keys = [...DUNGEON.map(({ key }) => key), ...(hasStones ? [] : form.typed(STONES).map(heldKeyOf))];
  const note = say("A set with no stones counts as it is.", "마법석이 없는 세팅은 지금 상태로 셉니다.");
  const blankShare = say("A blank strength share is 0.", "강렬 비중을 비우면 0입니다.");
  const series = [{ y: under("main", 1) }, { y: under("main", 2) }];
  const heading = say("Real combat power", "실질 전투력");
  return {
    title: say("Elsword: which set is stronger?", "엘소드: 어느 세팅이 더 강할까?"),
    answer: fx`IF(${hasNoStones},${sentence`${asTheyAre}${now.verdict}`},${sentence`${atBest}${best.verdict}${dissent}`})`,
    figures: !isLone && hasStones ? best.keyFigures : [],
    stacks: [
      [
        { id: "main", heading, note, columns },
        { heading, chart: { kind: "bar", x: under("main", 0), series } },
      ],
      [{ ...inputsOf(form, CHARACTERS, keys, characters), note: blankShare }],
    ],
  };
}
