import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { sayIn } from "../../src/cells";
import type { Notice } from "../contract/notice";
import { Finder } from "../finder/finder";
import { GAMES } from "../games";
import type { FormProps, Game } from "../contract/game";
import type { Host } from "../contract/host";
import { LanguageContext } from "../language";
import { errorNotice } from "../messages";
import { RangeChart } from "../range-chart/range-chart";
import { CanDownloadContext } from "../share/context";
import { Editor } from "../state/editor";
import type { Step } from "../state/history";
import { readLink } from "../state/link";
import { PaneStore } from "../state/store";
import { CHART_TAB, FINDER_TAB } from "../state/stored";
import { GameTab } from "./game-tab";
import { ignoreSecondClick, travelOf } from "./gestures";
import { Message } from "./message";
import { Tabs } from "./tabs";
import { useIsWide } from "./use-is-wide";
import { useKeptFocus } from "./use-kept-focus";
import { usePageLink } from "./use-page-link";
import { ask } from "./worker/ask";
import type { Service } from "./worker/service";

const TABS = [...GAMES, { id: FINDER_TAB, tab: { en: "Functions", ko: "함수" } }];

const layOutExample: Service["example"] = (...args) => ask("slow", (service) => service.example(...args));

const NOT_SAVED: Notice = {
  intent: "warning",
  text: {
    en: "The pane's inputs could not be saved with the workbook. Copy a link to keep them.",
    ko: "작업창 입력을 통합 문서에 저장하지 못했습니다. 링크를 복사해 보관하세요.",
  },
};

/** A notice, with the step that it announces. It offers Undo only while that is still the last one. */
type Announcement = Notice & { step?: Step };

/** The tabs, the messages above them, and the state that they share. */
export function Pane({ host }: { host: Host }): ReactElement {
  const { workbook } = host;
  const [store] = useState(() => new PaneStore(workbook, GAMES));
  const { state, unreadable, saveFailed } = useSyncExternalStore(store.subscribe, () => store.snapshot);
  const language = (host.switchLanguage ? undefined : state.language) ?? host.language;
  const say = sayIn(language);
  const [notice, setNotice] = useState<Announcement>();
  const root = useRef<HTMLDivElement>(null);
  const isWide = useIsWide(root);
  useKeptFocus(root);
  const editors = useMemo(
    () => new Map(GAMES.map((game) => [game.id, new Editor(store, game, game.example(language))])),
    [store, language],
  );
  const editorOf = ({ id }: Game): Editor => editors.get(id)!;
  const tab = TABS.find(({ id }) => id === state.tab) ?? TABS[0]!;
  const charted = state.tab === CHART_TAB ? state.charted : undefined;
  const shown = charted === undefined ? tab.id : CHART_TAB;
  const shownEditor = editors.get(shown);

  function formOf(game: Game): FormProps {
    const editor = editorOf(game);
    return {
      inputs: editor.inputs,
      edit: (change) => editor.edit(change, true),
      replace(change, done) {
        const step = editor.edit(change) ? editor.state.past?.at(-1) : undefined;
        // Doing the same twice makes no second step, and leaves the first one's Undo.
        setNotice((last) => ({ ...done, step: step ?? last?.step }));
      },
      notify: setNotice,
    };
  }

  function travel(to: "past" | "future"): void {
    shownEditor?.travel(to);
    setNotice(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const to = shownEditor && travelOf(event);
    if (!to) return;
    event.preventDefault();
    event.stopPropagation();
    travel(to);
  }

  function show(id: string): void {
    store.set({ tab: id });
    setNotice(undefined);
  }

  function openLink(link: string): void {
    const { game, inputs } = readLink(link, GAMES);
    const text = { en: "Opened the link.", ko: "링크를 열었습니다." };
    formOf(game).replace((own) => game.fromLink?.(inputs, own) ?? inputs, { intent: "success", text });
    store.set({ tab: game.id });
  }

  usePageLink(host.opensLinks, (link) => {
    try {
      openLink(link);
    } catch (thrown) {
      setNotice(errorNotice(thrown));
    }
  });

  async function chartSelection(): Promise<void> {
    const earlier = store.snapshot.state.charted;
    store.set({ charted: await workbook.bind(await workbook.selection()) });
    show(CHART_TAB);
    if (earlier !== undefined) await workbook.unbind(earlier);
  }

  const canUndo = notice?.step !== undefined && notice.step === shownEditor?.state.past?.at(-1);
  return (
    <LanguageContext value={language}>
      <CanDownloadContext value={host.canDownload}>
        <div
          ref={root}
          className="tc-pane"
          lang={language}
          data-wide={isWide || undefined}
          onClickCapture={ignoreSecondClick}
          onKeyDown={onKeyDown}
        >
          <Tabs
            tabs={TABS}
            shown={shown}
            onShow={show}
            onLanguage={host.switchLanguage ?? ((chosen) => store.set({ language: chosen }))}
          />
          {host.Banner && <host.Banner games={GAMES} />}
          {unreadable && (
            <Message
              notice={{ intent: "warning", text: unreadable.text }}
              action={{
                label: say("Discard them and save from now on", "버리고 지금부터 저장"),
                run: () => store.discardUnreadable(),
              }}
            />
          )}
          {saveFailed && <Message notice={NOT_SAVED} />}
          {notice && (
            <Message
              notice={notice}
              onDismiss={() => setNotice(undefined)}
              action={canUndo ? { label: say("Undo", "실행 취소"), run: () => travel("past") } : undefined}
            />
          )}
          <div className="tc-panel" role="tabpanel" aria-label={charted ? say("Chart", "차트") : tab.tab[language]}>
            {GAMES.map((game) => (
              <GameTab
                key={game.id}
                workbook={workbook}
                game={game}
                editor={editorOf(game)}
                form={formOf(game)}
                isShown={game.id === shown}
                isWide={isWide}
                travel={travel}
                openLink={openLink}
                chartSelection={chartSelection}
              />
            ))}
            {shown === FINDER_TAB && (
              <Finder games={GAMES} layOut={layOutExample} workbook={workbook} notify={setNotice} />
            )}
            {charted !== undefined && (
              <RangeChart
                key={charted}
                workbook={workbook}
                binding={charted}
                chartSelection={chartSelection}
                notify={setNotice}
              />
            )}
          </div>
        </div>
      </CanDownloadContext>
    </LanguageContext>
  );
}
