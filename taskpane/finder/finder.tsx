import { Accordion, AccordionHeader, AccordionItem, AccordionPanel, Input, Spinner } from "@fluentui/react-components";
import { SearchRegular } from "@fluentui/react-icons/svg/search";
import { type ReactElement, useState } from "react";
import type { GameModel } from "../contract";
import { useLanguage } from "../language";
import { useAnswer } from "../use-answer";
import type * as Details from "./function-details";
import { type FinderEntry, loadEntries, matching } from "./search";

const NOT_LOADED = {
  en: "The help could not be loaded. Check the connection, then open this tab again.",
  ko: "도움말을 불러오지 못했습니다. 연결을 확인한 뒤 이 탭을 다시 여세요.",
};

/** The examples bring the code that lays out sheets, which the pane's first screen does not need. */
const load = (games: readonly GameModel[]): Promise<[FinderEntry[], typeof Details]> =>
  Promise.all([loadEntries(games), import("./function-details")]);

/** Finds a function, shows its help, and inserts its example. */
export function Finder({ games }: { games: readonly GameModel[] }): ReactElement {
  const { language, say } = useLanguage();
  const { value: loaded, isPending } = useAnswer(games, load);
  const [query, setQuery] = useState("");
  if (isPending) return <Spinner className="tc-finder" size="small" label={say("Loading…", "불러오는 중…")} />;
  if (!loaded) return <p className="tc-finder tc-problem">{NOT_LOADED[language]}</p>;

  const [help, { FunctionDetails }] = loaded;
  const found = matching(help, query);
  const itemOf = (entry: FinderEntry): ReactElement => (
    <AccordionItem key={entry.name} value={entry.name} className="tc-function">
      <AccordionHeader as="h3" size="small">
        <span className="tc-function-words">
          <strong>{entry.name}</strong> <span>{entry[language].description}</span>
        </span>
      </AccordionHeader>
      <AccordionPanel className="tc-fold-panel">
        <FunctionDetails {...entry} />
      </AccordionPanel>
    </AccordionItem>
  );
  const label = say("Find a function", "함수 찾기");
  return (
    <div className="tc-finder">
      <Input
        className="tc-search"
        type="search"
        contentBefore={<SearchRegular />}
        aria-label={label}
        placeholder={label}
        value={query}
        onChange={(_, { value }) => setQuery(value)}
      />
      <p className="tc-hint" role="status">
        {found.length === 0
          ? say("No function matches. Try another word.", "일치하는 함수가 없습니다. 다른 검색어를 입력해 보세요.")
          : say(`${found.length} of ${help.length} functions`, `함수 ${help.length}개 중 ${found.length}개`)}
      </p>
      <Accordion collapsible>
        {[...new Set(found.map(({ game }) => game))].map((game) => (
          <section key={game.id}>
            <h2>{game.title[language]}</h2>
            {found.filter((entry) => entry.game === game).map(itemOf)}
          </section>
        ))}
      </Accordion>
    </div>
  );
}
