import { FluentProvider } from "@fluentui/react-components";
import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import { sayIn } from "../../src/cells";
import { LanguageContext } from "../../taskpane/language";
import { THEMES } from "../../taskpane/theme";
import type { Session } from "../session";
import { addGridTools, commandsOf } from "./commands";
import { element } from "./element";
import { GridOverlay } from "./grid-overlay";
import { Header } from "./header";
import { isNarrow, usePaneSize } from "./layout";
import type { PageNotice } from "./notice";
import { NoticeBar, SaveWarning } from "./notices";
import { Question, useQuestion } from "./question";
import { moveBetweenRegions } from "./regions";

/** Everything around the grid and the pane. */
export function Page({ session }: { session: Session }): ReactElement {
  const { autosave } = session.open;
  const language = useSyncExternalStore(session.languageChanged.listen, () => session.language);
  const theme = THEMES[useSyncExternalStore(session.themeChanged.listen, session.theme)];
  const status = useSyncExternalStore(autosave.statusChanged.listen, () => autosave.status);
  const [pane, setPane] = usePaneSize();
  const [notice, setNotice] = useState<PageNotice>();
  const [asked, ask] = useQuestion();
  const commands = useMemo(
    () => commandsOf(session, ask, setNotice, () => isNarrow() && setPane("closed")),
    [session, ask, setPane],
  );

  useEffect(() => void addGridTools(session, ask, setNotice), [session, ask]);

  useEffect(() => {
    const say = sayIn(language);
    element("sheet").ariaLabel = say(
      "Spreadsheet. F6 moves between it, the calculator and the top bar.",
      "스프레드시트. F6 키로 시트, 계산기, 상단 메뉴 사이를 이동합니다.",
    );
    element("pane").ariaLabel = say("Calculator", "계산기");
  }, [language]);

  useEffect(() => {
    addEventListener("keydown", moveBetweenRegions, true);
    return () => removeEventListener("keydown", moveBetweenRegions, true);
  }, []);

  return (
    <LanguageContext value={language}>
      <FluentProvider theme={theme}>
        <Header commands={commands} status={status} pane={pane} setPane={setPane} />
        <SaveWarning status={status} commands={commands} />
        {notice && <NoticeBar key={notice.text} {...notice} onDismiss={() => setNotice(undefined)} />}
        {asked && <Question {...asked} />}
        {createPortal(
          <FluentProvider theme={theme}>
            <GridOverlay session={session} pane={pane} />
          </FluentProvider>,
          element("overlay"),
        )}
      </FluentProvider>
    </LanguageContext>
  );
}
