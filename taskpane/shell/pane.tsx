import {
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { type Language, sayIn } from "../../src/cells";
import type { Notice } from "../contract/notice";
import { Finder } from "../finder/finder";
import { FilesContext } from "../forms/open-file";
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
import { PaneMessages } from "./pane-messages";
import { Tabs } from "./tabs";
import { useFiles } from "./use-files";
import { useIsWide } from "./use-is-wide";
import { useKeptFocus } from "./use-kept-focus";
import { usePageLink } from "./use-page-link";
import { ask } from "./worker/ask";
import type { Service } from "./worker/service";

const TABS = [...GAMES, { id: FINDER_TAB, tab: { en: "Functions", ko: "함수" } }];

const layOutExample: Service["example"] = (...args) => ask("slow", (service) => service.example(...args));

/** A notice, with the step that it announces. It offers Undo only while that is still the last one. */
type Announcement = Notice & { step?: Step };

/** The tabs, the messages below them, and the state that they share. */
export function Pane({ host }: { host: Host }): ReactElement {
  const { workbook } = host;
  const [store] = useState(() => new PaneStore(host, GAMES));
  const { state } = useSyncExternalStore(store.subscribe, () => store.snapshot);
  const [hostLanguage, setHostLanguage] = useState(host.language);
  const language = (host.switchLanguage ? undefined : state.language) ?? hostLanguage;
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
      edit(change) {
        editor.edit(change);
        // The news that something went well is old by now. What it lists, the player may be mending.
        setNotice((last) => (last?.details?.length || last?.intent === "warning" ? last : undefined));
      },
      replace(change, done) {
        const step = editor.replace(change) ? editor.state.past?.at(-1) : undefined;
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

  function switchTo(chosen: Language): void {
    if (!host.switchLanguage) return store.set({ language: chosen });
    setHostLanguage(chosen);
    host.switchLanguage(chosen);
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

  const onChartCommand = useEffectEvent(() => chartSelection().catch((thrown) => setNotice(errorNotice(thrown))));
  useEffect(() => host.onChartCommand?.(() => void onChartCommand()), [host]);

  const { files, dropZone } = useFiles({ games: GAMES, shown, show, notify: setNotice });
  const canUndo = notice?.step !== undefined && notice.step === shownEditor?.state.past?.at(-1);
  const messages = (
    <>
      {host.Banner && <host.Banner games={GAMES} />}
      <PaneMessages
        store={store}
        notice={notice}
        undo={canUndo ? () => travel("past") : undefined}
        onDismiss={() => setNotice(undefined)}
      />
    </>
  );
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
          {...dropZone}
        >
          <Tabs tabs={TABS} shown={shown} onShow={show} onLanguage={switchTo} />
          <div className="tc-panel" role="tabpanel" aria-label={charted ? say("Chart", "차트") : tab.tab[language]}>
            <FilesContext value={files}>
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
                  messages={messages}
                />
              ))}
            </FilesContext>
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
            {!shownEditor && messages}
          </div>
        </div>
      </CanDownloadContext>
    </LanguageContext>
  );
}
