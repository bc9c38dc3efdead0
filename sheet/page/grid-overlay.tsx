import { Button, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { type ReactElement, useEffect } from "react";
import { tabWorkbook } from "../tab-workbook";
import { CellMessage } from "./cell-message";
import { element } from "./dom";
import { isNarrow, page, reasonFor, say } from "./state";

/** How long the grid waits for the pane's first answer, and how often it looks. */
const [PATIENCE_MS, LOOK_MS] = [2000, 50];

const useStyles = makeStyles({
  waiting: {
    position: "absolute",
    inset: 0,
    display: "grid",
    placeContent: "center",
    justifyItems: "center",
    padding: tokens.spacingHorizontalXXL,
    backgroundColor: tokens.colorNeutralBackground1,
    overflowWrap: "anywhere",
  },
});

// The page's state keeps the failure, for the overlay to show.
const start = (): void => void tabWorkbook.startGrid().catch(() => {});

/** Starts the grid once it is in view, and stands in for it until then. Afterwards it shows the grid's messages. */
export function GridOverlay(): ReactElement {
  const styles = useStyles();
  const { isPaneOpen, gridFailure } = page;
  const isCovered = isPaneOpen && isNarrow();

  useEffect(() => {
    if (isCovered) return;
    // Starting the grid holds the page's thread for a while, so the pane answers first.
    const deadline = performance.now() + PATIENCE_MS;
    const timer = setInterval(() => {
      const isAnswering = element("pane").matches(":empty") || element("pane").querySelector("[aria-busy=true]");
      if (isPaneOpen && isAnswering && performance.now() < deadline) return;
      clearInterval(timer);
      start();
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [isCovered, isPaneOpen]);

  if (gridFailure) {
    return (
      <div className={styles.waiting}>
        <p role="alert">{reasonFor(gridFailure)}</p>
        <Button onClick={start}>{say("Try again", "다시 시도")}</Button>
      </div>
    );
  }
  if (tabWorkbook.grid) return <CellMessage grid={tabWorkbook.grid} />;
  return (
    <div className={styles.waiting}>
      <Spinner size="small" label={say("Loading the spreadsheet…", "스프레드시트를 불러오는 중…")} />
    </div>
  );
}
