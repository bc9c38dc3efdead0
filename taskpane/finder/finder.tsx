import { Accordion, AccordionHeader, AccordionItem, AccordionPanel, Input, Spinner } from "@fluentui/react-components";
import { SearchRegular } from "@fluentui/react-icons/svg/search";
import { type ReactElement, useState } from "react";
import { GAMES } from "../games";
import { useLanguage } from "../language";
import type { Notice } from "../messages";
import type { Workbook } from "../workbook/workbook";
import { FunctionDetails } from "./function-details";
import { matching, useHelp } from "./help";

/** Finds a function, shows its help, and inserts its example. */
export function Finder({ workbook, notify }: { workbook: Workbook; notify(notice: Notice): void }): ReactElement {
  const { language, say } = useLanguage();
  const help = useHelp(language);
  const [query, setQuery] = useState("");
  if (help === undefined) return <Spinner className="tc-finder" size="small" label={say("Loading…", "불러오는 중…")} />;
  if (help === "failed") {
    return (
      <p className="tc-finder tc-problem">
        {say(
          "The help could not be loaded. Check the connection, then open this tab again.",
          "도움말을 불러오지 못했습니다. 연결을 확인한 뒤 이 탭을 다시 여세요.",
        )}
      </p>
    );
  }

  const found = matching(help, query);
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
          ? say("No function matches. Try fewer words.", "일치하는 함수가 없습니다. 검색어를 줄여 보세요.")
          : say(`${found.length} of ${help.length} functions`, `함수 ${help.length}개 중 ${found.length}개`)}
      </p>
      <Accordion collapsible>
        {GAMES.map((game) => {
          const own = found.filter(({ name }) => name.startsWith(`${game.prefix}.`));
          return (
            own.length > 0 && (
              <section key={game.id}>
                <h2>{game.title[language]}</h2>
                {own.map((entry) => (
                  <AccordionItem key={entry.name} value={entry.name} className="tc-function">
                    <AccordionHeader as="h3" size="small">
                      <span className="tc-function-words">
                        <strong>{entry.name}</strong> <span>{entry.description}</span>
                      </span>
                    </AccordionHeader>
                    <AccordionPanel className="tc-fold-panel">
                      <FunctionDetails help={entry} game={game} workbook={workbook} notify={notify} />
                    </AccordionPanel>
                  </AccordionItem>
                ))}
              </section>
            )
          );
        })}
      </Accordion>
    </div>
  );
}
