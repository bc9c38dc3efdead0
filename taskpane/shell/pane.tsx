import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { type Language, sayIn } from "../../src/cells";
import type { FormProps, Host, Notice } from "../contract";
import { Finder } from "../finder/finder";
import { GAMES } from "../games";
import { LanguageContext } from "../language";
import { PageContext, useTask } from "../page";
import { RangeChart } from "../range-chart/range-chart";
import { Editor } from "../state/editor";
import { idOf } from "../state/following";
import type { Step } from "../state/history";
import { LINK_MARK, readLink } from "../state/link";
import { PaneStore } from "../state/store";
import { Commands } from "./commands";
import { FollowingMessage } from "./following-message";
import { GameTab } from "./game-tab";
import { dropZone, ignoreSecondClick, keepFocusWithin, undoKeys } from "./gestures";
import { Message, SavingMessages } from "./message";
import { Tabs } from "./tabs";

// These ids are in stored state.
const [FINDER_TAB, CHART_TAB] = ["functions", "chart"];
const TABS = [...GAMES, { id: FINDER_TAB, tab: { en: "Functions", ko: "함수" } }];

const OPENS_NO_FILE = {
  en: "This tab opens no files. Drop a game's file on that game's tab.",
  ko: "이 탭에서는 파일을 열 수 없습니다. 게임 파일은 그 게임의 탭에 끌어 놓으세요.",
};

/** In pixels: room for the form with a chart beside it. */
const WIDE = 720;

/** The tabs and the state that they share. Messages and commands stand at the foot, and never push the answer down. */
export function Pane({ host }: { host: Host }): ReactElement {
  const { workbook, canDownload } = host;
  const [store] = useState(() => new PaneStore(host, GAMES));
  const { state } = useSyncExternalStore(store.changed.listen, () => store.snapshot);
  const [hostLanguage, setHostLanguage] = useState(host.language);
  const language = (host.switchLanguage ? undefined : state.language) ?? hostLanguage;
  const say = sayIn(language);
  // A notice offers Undo only while the step that it announces is the last one.
  const [notice, notify] = useState<Notice & { step?: Step }>();
  const { run } = useTask(notify);
  const [waitingFile, setWaitingFile] = useState<File>();
  const root = useRef<HTMLDivElement>(null);
  const [isWide, setIsWide] = useState(false);
  const editors = useMemo(
    () => GAMES.map((game) => new Editor(store, game, game.example(language))),
    [store, language],
  );
  const tab = TABS.find(({ id }) => id === state.tab) ?? TABS[0]!;
  const charted = state.tab === CHART_TAB ? state.charted : undefined;
  const shown = charted === undefined ? tab.id : CHART_TAB;
  const editor = editors.find(({ game }) => game.id === shown);

  function formOf(own: Editor): FormProps {
    return {
      inputs: own.inputs,
      edit(change) {
        own.edit(change);
        // The news that something went well is old by now. What it lists, the player may be mending.
        notify((last) => (last?.details?.length || last?.intent === "warning" ? last : undefined));
      },
      replace(change, done) {
        const step = own.replace(change) ? own.state.past?.at(-1) : undefined;
        // Doing the same twice makes no second step, and leaves the first one's Undo.
        notify((last) => ({ ...done, step: step ?? last?.step }));
      },
      notify,
    };
  }

  function travel(to: "past" | "future"): void {
    editor?.travel(to);
    notify(undefined);
  }

  function show(id: string): void {
    store.set({ tab: id });
    notify(undefined);
  }

  function switchTo(chosen: Language): void {
    if (!host.switchLanguage) return store.set({ language: chosen });
    setHostLanguage(chosen);
    host.switchLanguage(chosen);
  }

  function openLink(link: string): void {
    const { game, inputs } = readLink(link, GAMES);
    const opened: Notice = { intent: "success", text: { en: "Opened the link.", ko: "링크를 열었습니다." } };
    show(game.id);
    formOf(editors[GAMES.indexOf(game)]!).replace((own) => game.fromLink?.(inputs, own) ?? inputs, opened);
  }

  const openPageLink = useEffectEvent((): void => {
    const { hash } = location;
    if (!host.opensLinks || !hash.startsWith(LINK_MARK)) return;
    // Left in the address, the link would open again at every reload, over the player's changes.
    history.replaceState(history.state, "", location.pathname + location.search);
    run(async () => openLink(hash));
  });
  useEffect(() => {
    const listener = (): void => openPageLink();
    listener();
    addEventListener("hashchange", listener);
    return () => removeEventListener("hashchange", listener);
  }, []);

  function offerFile(file: File | undefined): void {
    if (file) {
      const game = GAMES.find(({ ownFiles }) => ownFiles?.test(file.name)) ?? editor?.game;
      if (!game?.ownFiles) return notify({ intent: "error", text: OPENS_NO_FILE });
      show(game.id);
    }
    setWaitingFile(file);
  }

  async function chartSelection(): Promise<void> {
    const earlier = store.snapshot.state.charted;
    store.set({ charted: await workbook.bind(await workbook.selection()) });
    show(CHART_TAB);
    if (earlier !== undefined) await workbook.unbind(earlier);
  }
  const onChartCommand = useEffectEvent(() => run(chartSelection));
  useEffect(() => host.onChartCommand?.(() => onChartCommand()), [host]);

  useEffect(() => {
    const pane = root.current!;
    keepFocusWithin(pane);
    const observer = new ResizeObserver(() => setIsWide(pane.clientWidth >= WIDE));
    observer.observe(pane);
    return () => observer.disconnect();
  }, []);

  const canUndo = notice?.step !== undefined && notice.step === editor?.state.past?.at(-1);
  const undo = canUndo ? { label: say("Undo", "실행 취소"), run: () => travel("past") } : undefined;
  return (
    <LanguageContext value={language}>
      <PageContext value={{ workbook, canDownload, notify, chartSelection, openLink, offerFile, waitingFile }}>
        <div
          ref={root}
          className="tc-pane"
          lang={language}
          data-wide={isWide || undefined}
          onClickCapture={ignoreSecondClick}
          onKeyDown={editor && undoKeys(travel)}
          {...dropZone(offerFile)}
        >
          <Tabs tabs={TABS} shown={shown} onShow={show} onLanguage={switchTo} />
          <div className="tc-panel" role="tabpanel" aria-label={charted ? say("Chart", "차트") : tab.tab[language]}>
            {editor && <GameTab key={shown} editor={editor} form={formOf(editor)} isWide={isWide} />}
            {shown === FINDER_TAB && <Finder games={GAMES} />}
            {charted !== undefined && <RangeChart key={charted} binding={charted} />}
          </div>
          {host.Banner && <host.Banner games={GAMES} />}
          <SavingMessages store={store} />
          {notice && <Message notice={notice} action={undo} onDismiss={() => notify(undefined)} />}
          {editors.map((each) =>
            each.state.followings?.map((following) => (
              <FollowingMessage key={idOf(following)} editor={each} following={following} isShown={each === editor} />
            )),
          )}
          {editor && <Commands editor={editor} form={formOf(editor)} travel={travel} />}
        </div>
      </PageContext>
    </LanguageContext>
  );
}
