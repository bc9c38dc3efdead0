import { MessageBar, MessageBarBody, MessageBarTitle, ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import type { Calculation, Progress } from "../grid/calculation";
import type { Grid } from "../grid/start";
import { say } from "./state";

/** How often progress is redrawn. A calculation that ends sooner shows none. */
const PROGRESS_MS = 300;

/** At the foot of the grid: how far a long calculation has come, or else the selected cell's error message. */
export function CellMessage({ grid }: { grid: Grid }): ReactElement {
  const progress = useProgress(grid.spreadsheet.calculation);
  return <div id="cell-message">{progress ? <Calculating {...progress} /> : <ErrorMessage grid={grid} />}</div>;
}

function useProgress(calculation: Calculation): Progress | undefined {
  const isCalculating = useSyncExternalStore(calculation.progressed.listen, () => Boolean(calculation.progress));
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    if (!isCalculating) return setProgress(undefined);
    const timer = setInterval(() => setProgress(calculation.progress), PROGRESS_MS);
    return () => clearInterval(timer);
  }, [calculation, isCalculating]);
  return progress;
}

function Calculating({ done, total }: Progress): ReactElement {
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
  const [error, setError] = useState<ReturnType<Grid["selectedError"]>>();
  useEffect(() => {
    const look = (): void => setError(grid.selectedError());
    look();
    const stops = [grid.workbook.onChange(look), grid.spreadsheet.selected.listen(look)];
    return () => stops.forEach((stop) => stop());
  }, [grid]);

  return (
    <div role="status">
      {error && (
        <MessageBar intent="error" layout="multiline" style={{ overflowWrap: "anywhere" }}>
          <MessageBarBody>
            <MessageBarTitle>{error.title}</MessageBarTitle>
            {error.text}
          </MessageBarBody>
        </MessageBar>
      )}
    </div>
  );
}
