import * as ELS from "../../../../src/elsword/formulas";
import { CHARACTER as NAME, GAIN } from "../../../../src/elsword/formulas/columns";
import { POWER_COLUMN } from "../../../../src/elsword/formulas/today/power";
import { socketColumns } from "../../../../src/elsword/formulas/today/sockets";
import type { FilledForm, Page, Section } from "../../../contract";
import { typedOf } from "../../../forms/typed";
import { recordsIn } from "../../../state/inputs";
import { cellAt, formatted, fx, inputOf, sentence, under } from "../../../workbook/references";
import { settingsSection, tableSection } from "../../../workbook/sections";
import { notTotals } from "../builds";
import { liveVerdict, MEASURES } from "../verdict";
import { CHARACTER, CHARACTERS, DUNGEON, STONES, TODAYS_SETTINGS } from "./fields";
import { heldKeyOf, withOwnStones } from "./held-stones";
import { POWER_AT_BEST, POWER_NOW, socketings } from "./stones";

const ALL = { section: CHARACTERS.key };
const NO_STONES = { en: "No stones are given", ko: "입력한 마법석 없음" };

export function todaysSheet(form: FilledForm): Page[] {
  const { say, language } = form;
  const sockets: Section = {
    id: "sockets",
    calls: [
      {
        formula: ELS.SOCKETS,
        args: [ALL, inputOf(TODAYS_SETTINGS.slots), { section: STONES.key }],
        ifNoAnswer: NO_STONES[language],
        shape: socketColumns(form.records(STONES)),
      },
    ],
  };
  const slots: Section = {
    ...settingsSection(form, [TODAYS_SETTINGS.slots]),
    note: say(
      "Leave Slots blank to refill those that hold a stone now.",
      "칸 수를 비우면 캐릭터마다 지금 박힌 칸을 다시 채웁니다.",
    ),
  };
  const stones = tableSection(STONES, recordsIn(withOwnStones(form.inputs), STONES.key), language, { keys: ["most"] });
  const power: Section = { id: "power", calls: [{ formula: ELS.POWER, args: [ALL] }] };
  const gains: Section = {
    id: "gains",
    calls: [{ formula: ELS.GAINS, args: [ALL, inputOf(TODAYS_SETTINGS.amount)], ifNoAnswer: "–" }],
  };
  return [
    firstPage(form),
    {
      tab: say("Best stones", "최적 마법석"),
      title: say("The best stones, in slots", "가장 좋은 마법석의 칸 수"),
      stacks: [[sockets]],
    },
    {
      tab: STONES.title[language],
      title: say("The stones to choose from", "고를 수 있는 마법석"),
      stacks: [[slots, stones]],
    },
    { tab: say("In a fight", "실전"), title: say("Stats in a fight", "실전 스탯"), stacks: [[power]] },
    {
      tab: say("Gains", "효율"),
      title: say("Gain by stat", "스탯별 효율"),
      stacks: [[settingsSection(form, [TODAYS_SETTINGS.amount]), gains]],
    },
  ];
}

function firstPage(form: FilledForm): Page {
  const { say, language } = form;
  const [names, power, gain] = [
    under("power", NAME.header),
    under("power", POWER_COLUMN.header),
    under("sockets", GAIN.header),
  ];
  const hasNoStones = fx`${cellAt("sockets", 0, 0)}=${NO_STONES[language]}`;
  const column = { format: "whole", sample: 10_000_000 } as const;
  const columns = [
    names,
    { ...column, header: POWER_NOW[language], live: fx`IF(${power}="","",${power})` },
    {
      ...column,
      header: POWER_AT_BEST[language],
      live: fx`IF(ISNUMBER(${gain}),${power}*(1+${gain}),IF(ISNUMBER(${power})*(${power}=0),0,""))`,
    },
  ];
  const isLone = form.typed(CHARACTERS).length === 1;
  const now = liveVerdict(names, power, MEASURES.power, language);
  const best = liveVerdict(names, under("main", 2), MEASURES.power, language);
  const [asTheyAre, atBest, lead] = [
    say(isLone ? "As it is, " : "As they are, ", "지금 상태로는 "),
    say(isLone ? "At the best stones, " : "At their best stones, ", "최적 마법석으로는 "),
    formatted(now.lead, "chance"),
  ];
  const other =
    language === "en"
      ? sentence` ${asTheyAre}${now.best} leads by ${lead}.`
      : sentence` ${asTheyAre}${now.best} 쪽이 ${lead} 앞섭니다.`;
  const dissent = fx`IF(${now.best}=${best.best},"",IF(${now.lead}=0,"",${other}))`;

  // A blank share is 0 in a sheet, so the figure that the pane took is written out.
  const characters = recordsIn(withOwnStones(form.inputs), CHARACTERS.key).map((typed, index) => ({
    ...typed,
    strengthShare: typedOf(CHARACTER.strengthShare.field, form.records(CHARACTERS)[index]!.strengthShare),
  }));
  const hasStones = socketings(form).some(({ slots }) => slots > 0);
  const keys = [...DUNGEON.map(({ key }) => key), ...(hasStones ? [] : form.typed(STONES).map(heldKeyOf))];
  const note = say("A blank strength share is 0.", "강렬 비중을 비우면 0입니다.");
  const heading = say("Real combat power", "실질 전투력");
  return {
    title: say("Elsword: which set is stronger?", "엘소드: 어느 세팅이 더 강할까?"),
    answer: fx`IF(${hasNoStones},${sentence`${asTheyAre}${now.verdict}`},${sentence`${atBest}${best.verdict}${dissent}`})`,
    figures: !isLone && hasStones ? best.keyFigures : [],
    stacks: [
      [
        {
          id: "main",
          heading,
          note: say("A set with no stones counts as it is.", "마법석이 없는 세팅은 지금 상태로 셉니다."),
          columns,
        },
        {
          heading,
          chart: { kind: "bar", x: under("main", 0), series: [{ y: under("main", 1) }, { y: under("main", 2) }] },
        },
      ],
      [{ ...tableSection(CHARACTERS, notTotals(characters, CHARACTERS.noun[language]), language, { keys }), note }],
    ],
  };
}
