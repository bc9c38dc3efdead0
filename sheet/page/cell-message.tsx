import { MessageBar, MessageBarBody, MessageBarTitle, ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState } from "react";
import { useLanguage } from "../../taskpane/language";
import type { Calculation, Progress } from "../grid/calculation";
import { errorNote } from "../grid/error-note";
import type { Grid } from "../grid/start";

/** How often progress is redrawn. A calculation that ends sooner shows none. */
const PROGRESS_MS = 300;

/** At the foot of the grid: how far a long calculation has come, or else the selected cell's error message. */
export function CellMessage({ grid }: { grid: Grid }): ReactElement {
  const progress = useProgress(grid.spreadsheet.calculation);
  return progress ? <Calculating {...progress} /> : <ErrorMessage grid={grid} />;
}

function useProgress(calculation: Calculation): Progress | undefined {
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    let timer: number | undefined;
    function update(): void {
      if (calculation.progress) {
        timer ??= window.setInterval(() => setProgress(calculation.progress), PROGRESS_MS);
        return;
      }
      clearInterval(timer);
      timer = undefined;
      setProgress(undefined);
    }
    update();
    const stop = calculation.progressed.listen(update);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [calculation]);
  return progress;
}

function Calculating({ done, total }: Progress): ReactElement {
  const { say } = useLanguage();
  const isCounted = total > 1;
  const count = isCounted ? ` ${done.toLocaleString("en")} / ${total.toLocaleString("en")}` : "";
  return (
    <MessageBar layout="multiline">
      <MessageBarBody>
        <MessageBarTitle>{say("Calculating…", "계산 중…") + count}</MessageBarTitle>
        {say("Until it ends, cells show their old results.", "끝날 때까지 셀에는 이전 결과가 보입니다.")}
        <ProgressBar aria-label={say("Calculating", "계산 중")} value={isCounted ? done / total : undefined} />
      </MessageBarBody>
    </MessageBar>
  );
}

/** Univer has no place for an error's message. */
function ErrorMessage({ grid }: { grid: Grid }): ReactElement {
  const language = useLanguage().language;
  const [shown, setShown] = useState<{ address: string; code: string; message: string }>();

  useEffect(() => {
    const { spreadsheet, workbook } = grid;
    const update = (): void => {
      const sheet = spreadsheet.book.getActiveSheet();
      const cell = sheet.getActiveCell();
      const note = cell && errorNote(sheet, cell.getRow(), cell.getColumn(), language);
      setShown(cell && note ? { address: cell.getA1Notation(), ...note } : undefined);
    };
    update();
    const stops = [workbook.onChange(update), spreadsheet.selected.listen(update)];
    return () => stops.forEach((stop) => stop());
  }, [grid, language]);

  return (
    <div role="status">
      {shown && (
        <MessageBar intent="error" layout="multiline" style={{ overflowWrap: "anywhere" }}>
          <MessageBarBody>
            <MessageBarTitle>{`${shown.address} ${shown.code}`}</MessageBarTitle>
            {shown.message}
          </MessageBarBody>
        </MessageBar>
      )}
    </div>
  );
}
