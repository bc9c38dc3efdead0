import { Button, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { lazy, type ReactElement, Suspense, useEffect, useSyncExternalStore } from "react";
import { useLanguage } from "../../taskpane/language";
import type { Session } from "../session";
import { element } from "./element";
import { type PaneSize, useIsNarrow } from "./layout";

const CellMessage = lazy(async () => ({ default: (await import("./cell-message")).CellMessage }));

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

/** Starts the grid once it is in view, and stands in for it until then. Afterwards it shows the grid's messages. */
export function GridOverlay({ session, pane }: { session: Session; pane: PaneSize }): ReactElement | null {
  const [styles, { language, say }, isNarrow] = [useStyles(), useLanguage(), useIsNarrow()];
  const grid = useSyncExternalStore(session.gridChanged.listen, () => session.open.grid);
  const failure = useSyncExternalStore(session.gridChanged.listen, () => session.gridFailure);
  const isPaneOpen = pane !== "closed";

  useEffect(() => {
    if (isNarrow && isPaneOpen) return;
    // Starting the grid holds the page's thread for a while, so the pane answers first.
    const deadline = performance.now() + PATIENCE_MS;
    const timer = setInterval(() => {
      const isAnswering = element("pane").matches(":empty") || element("pane").querySelector("[aria-busy=true]");
      if (isPaneOpen && isAnswering && performance.now() < deadline) return;
      clearInterval(timer);
      start(session);
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, [session, isNarrow, isPaneOpen]);

  if (grid && !failure) {
    return (
      <div id="cell-message">
        <Suspense>
          <CellMessage grid={grid} />
        </Suspense>
      </div>
    );
  }
  return (
    <div className={styles.waiting}>
      {failure ? (
        <>
          <p role="alert">{failure.text[language]}</p>
          <Button onClick={() => start(session)}>{say("Try again", "다시 시도")}</Button>
        </>
      ) : (
        <Spinner size="small" label={say("Loading the spreadsheet…", "스프레드시트를 불러오는 중…")} />
      )}
    </div>
  );
}

function start(session: Session): void {
  // The session keeps the failure, for the overlay to show.
  session.startGrid().catch(() => {});
}
