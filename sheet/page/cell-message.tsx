import { makeStyles, mergeClasses, ProgressBar, tokens } from "@fluentui/react-components";
import { ErrorCircleFilled } from "@fluentui/react-icons/svg/error-circle";
import { type ReactElement, useEffect, useState } from "react";
import { useLanguage } from "../../taskpane/language";
import type { Calculation, Progress } from "../grid/calculation";
import { errorNote } from "../grid/error-note";
import type { Grid } from "../grid/start";

/** How often progress is redrawn. A calculation that ends sooner shows none. */
const PROGRESS_MS = 300;

const useStyles = makeStyles({
  note: {
    display: "flex",
    columnGap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    border: `1px solid ${tokens.colorStatusDangerBorder1}`,
    borderRadius: tokens.borderRadiusMedium,
    boxShadow: tokens.shadow8,
    backgroundColor: tokens.colorStatusDangerBackground1,
    color: tokens.colorNeutralForeground1,
    overflowWrap: "anywhere",
  },
  progress: {
    display: "grid",
    rowGap: tokens.spacingVerticalXS,
    maxWidth: "360px",
    borderTopColor: tokens.colorNeutralStroke1,
    borderRightColor: tokens.colorNeutralStroke1,
    borderBottomColor: tokens.colorNeutralStroke1,
    borderLeftColor: tokens.colorNeutralStroke1,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  icon: { flexShrink: 0, fontSize: "20px", color: tokens.colorStatusDangerForeground1 },
});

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
  const styles = useStyles();
  const { say } = useLanguage();
  const isCounted = total > 1;
  const count = isCounted ? ` ${done.toLocaleString("en")} / ${total.toLocaleString("en")}` : "";
  return (
    <div className={mergeClasses(styles.note, styles.progress)}>
      <span>
        <b>
          {say("Calculating…", "계산 중…")}
          {count}
        </b>{" "}
        {say("Until it ends, cells show their old results.", "끝날 때까지 셀에는 이전 결과가 보입니다.")}
      </span>
      <ProgressBar aria-label={say("Calculating", "계산 중")} value={isCounted ? done / total : undefined} />
    </div>
  );
}

/** Univer has no place for an error's message. */
function ErrorMessage({ grid }: { grid: Grid }): ReactElement {
  const styles = useStyles();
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
        <div className={styles.note}>
          <ErrorCircleFilled className={styles.icon} />
          <span>
            <b>
              {shown.address} {shown.code}
            </b>{" "}
            {shown.message}
          </span>
        </div>
      )}
    </div>
  );
}
