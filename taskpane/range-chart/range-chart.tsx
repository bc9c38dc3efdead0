import { Button, Spinner, ToggleButton } from "@fluentui/react-components";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import { checkLimit, type Language, type Wording } from "../../src/cells";
import { ChartView } from "../answers/chart-view";
import type { Chart, Workbook } from "../contract";
import { useLanguage } from "../language";
import { messageOf } from "../messages";
import { usePage, useTask } from "../page";
import { SourceContext } from "../share/post";
import { addressOf } from "../workbook/areas";
import { readBound } from "../workbook/follow";
import { useCells } from "../workbook/use-cells";
import { type ChartChoices, chartOfCells, type FormattedCells } from "./chart-of-cells";

type Found = FormattedCells & { title: string };

const MOST_CELLS = 120_000;
const NO_INPUTS = (): { lines: string[] } => ({ lines: [] });

/** A range of the player's own as a chart, redrawn as its cells change. */
export function RangeChart({ binding }: { binding: string }): ReactElement {
  const { workbook, chartSelection, notify } = usePage();
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const [choices, setChoices] = useState<ChartChoices>({});
  const read = useCallback(() => readFormatted(workbook, binding).catch(messageOf), [workbook, binding]);
  const found = useCells(workbook, read);
  const chart = useMemo(() => found && chartOrProblem(found, language, choices), [found, language, choices]);
  const toggle = (key: keyof ChartChoices, label: string): ReactElement => (
    <ToggleButton
      size="small"
      checked={Boolean(choices[key])}
      onClick={() => setChoices({ ...choices, [key]: !choices[key] })}
    >
      {label}
    </ToggleButton>
  );

  return (
    <section
      className="tc-answers tc-range-chart"
      aria-label={say("Chart of the selection", "선택 영역의 차트")}
      aria-busy={!chart}
      tabIndex={0}
    >
      {chart === undefined && <Spinner size="small" label={say("Reading the cells…", "셀을 읽는 중…")} />}
      {typeof chart === "string" && <p className="tc-problem">{chart}</p>}
      {typeof chart === "object" && (
        <SourceContext value={NO_INPUTS}>
          <ChartView chart={chart} hasCaption />
        </SourceContext>
      )}
      <div className="tc-chips">
        <Button size="small" appearance="primary" disabledFocusable={isBusy} onClick={() => run(chartSelection)}>
          {say("Chart the selection", "선택 영역을 차트로")}
        </Button>
        {toggle("isTurned", say("Swap rows and columns", "행과 열 바꾸기"))}
        {(choices.isBars || (typeof chart === "object" && chart.kind === "lines")) &&
          toggle("isBars", say("Bars", "막대"))}
      </div>
      <p className="tc-hint">
        {say("The chart follows its cells as they change.", "셀이 바뀌면 차트도 따라 바뀝니다.")}
      </p>
    </section>
  );
}

async function readFormatted(workbook: Workbook, binding: string): Promise<Found> {
  const { area, cells } = await readBound(workbook, binding);
  checkLimit(cells.length * (cells[0]?.length ?? 0), MOST_CELLS, { en: "cells in a chart", ko: "차트의 셀" });
  return { title: `${area.sheetName}, ${addressOf(area)}`, cells, formats: await workbook.formats(area) };
}

function chartOrProblem(found: Found | Wording, language: Language, choices: ChartChoices): Chart | string {
  try {
    return "cells" in found ? chartOfCells(found, found.title, language, choices) : found[language];
  } catch (thrown) {
    return messageOf(thrown)[language];
  }
}
