import { Button, Tab, TabList } from "@fluentui/react-components";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { sayIn } from "../../src/cells";
import { Finder } from "../finder/finder";
import { GAMES } from "../games";
import type { FormProps, Game } from "../games/game";
import type { Host } from "../host";
import { LanguageContext } from "../language";
import { withEdit, withGame, withUndone } from "../state/game-states";
import { LINK_MARK, readLink } from "../state/link";
import { FINDER_TAB } from "../state/stored";
import { useStoredState } from "../state/use-stored-state";
import { GameTab } from "./game-tab";
import { Message } from "./message";
import { errorNotice, messageOf, type Notice } from "../messages";
import { useIsWide } from "./use-is-wide";
import { useKeptFocus } from "./use-kept-focus";

const NOT_SAVED: Notice = {
  intent: "warning",
  text: {
    en: "The pane's inputs could not be saved with the workbook. Copy a link to keep them.",
    ko: "작업창 입력을 통합 문서에 저장하지 못했습니다. 링크를 복사해 보관하세요.",
  },
};

/** The tabs, the messages above them, and the state that they share. */
export function Pane({ host }: { host: Host }): ReactElement {
  const { state, setState, unreadable, discardUnreadable, saveFailed } = useStoredState(host.workbook, GAMES);
  const language = (host.switchLanguage ? undefined : state.language) ?? host.language;
  const say = sayIn(language);
  const [notice, setNotice] = useState<Notice>();
  const root = useRef<HTMLDivElement>(null);
  const isWide = useIsWide(root);
  useKeptFocus(root);
  const examples = useMemo(() => new Map(GAMES.map((game) => [game, game.example(language)])), [language]);
  const tabs = [...GAMES, { id: FINDER_TAB, tab: { en: "Functions", ko: "함수" } }];
  const shown = tabs.find(({ id }) => id === state.tab) ?? tabs[0];

  function formOf(game: Game): FormProps {
    const example = examples.get(game) ?? game.example(language);
    return {
      inputs: state.games[game.id]?.inputs ?? example,
      edit: (change) => setState((current) => withEdit(current, game.id, example, change, false)),
      replace(change, done) {
        setState((current) => withEdit(current, game.id, example, change, true));
        setNotice({ ...done, undoes: game.id });
      },
      notify: setNotice,
    };
  }

  function undo(id: string): void {
    setState((current) => withUndone(current, id));
    setNotice(undefined);
  }

  function openLink(link: string): void {
    const { game, inputs } = readLink(link, GAMES);
    formOf(game).replace((own) => game.fromLink?.(inputs, own) ?? inputs, {
      intent: "success",
      text: { en: "Opened the link.", ko: "링크를 열었습니다." },
    });
    setState((current) => ({ ...current, tab: game.id }));
  }

  const openPageLink = useEffectEvent((): void => {
    const { hash } = location;
    if (!hash.startsWith(LINK_MARK)) return;
    // Left in the address, the link would open again at every reload, over the player's changes.
    history.replaceState(history.state, "", location.pathname + location.search);
    try {
      openLink(hash);
    } catch (thrown) {
      setNotice(errorNotice(thrown));
    }
  });
  useEffect(() => {
    if (!host.opensLinks) return;
    const listener = (): void => openPageLink();
    listener();
    addEventListener("hashchange", listener);
    return () => removeEventListener("hashchange", listener);
  }, [host]);

  const other = language === "en" ? "ko" : "en";
  const undoes = notice?.undoes;
  return (
    <LanguageContext value={language}>
      <div ref={root} className="tc-pane" lang={language} data-wide={isWide || undefined}>
        <div className="tc-tabs">
          <TabList
            size="small"
            aria-label={say("Games and functions", "게임과 함수")}
            selectedValue={shown?.id}
            onTabSelect={(_, { value }) => {
              setState((current) => ({ ...current, tab: String(value) }));
              setNotice(undefined);
            }}
          >
            {tabs.map(({ id, tab }) => (
              <Tab key={id} value={id}>
                {tab[language]}
              </Tab>
            ))}
          </TabList>
          <Button
            className="tc-language"
            size="small"
            appearance="subtle"
            lang={other}
            title={say("한국어로 보기", "Show in English")}
            onClick={() =>
              host.switchLanguage
                ? host.switchLanguage(other)
                : setState((current) => ({ ...current, language: other }))
            }
          >
            {say("한국어", "English")}
          </Button>
        </div>
        {unreadable && (
          <Message
            notice={{ intent: "warning", text: messageOf(unreadable) }}
            action={{ label: say("Discard them and save from now on", "버리고 지금부터 저장"), run: discardUnreadable }}
          />
        )}
        {saveFailed && <Message notice={NOT_SAVED} />}
        {notice && (
          <Message
            notice={notice}
            onDismiss={() => setNotice(undefined)}
            action={undoes === undefined ? undefined : { label: say("Undo", "실행 취소"), run: () => undo(undoes) }}
          />
        )}
        <div className="tc-panel" role="tabpanel" aria-label={shown?.tab[language]}>
          {GAMES.map((game) => (
            <GameTab
              key={game.id}
              workbook={host.workbook}
              game={game}
              form={formOf(game)}
              isShown={game === shown}
              isWide={isWide}
              viewId={state.games[game.id]?.view}
              onView={(view) => setState((current) => withGame(current, game.id, { view }))}
              openLink={openLink}
              undo={state.games[game.id]?.previous && (() => undo(game.id))}
            />
          ))}
          {shown?.id === FINDER_TAB && <Finder workbook={host.workbook} notify={setNotice} />}
        </div>
      </div>
    </LanguageContext>
  );
}
