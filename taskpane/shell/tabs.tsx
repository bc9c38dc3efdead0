import { Button, Tab, TabList } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Language, Wording } from "../../src/cells";
import { useLanguage } from "../language";

interface TabsProps {
  tabs: readonly { id: string; tab: Wording }[];
  shown: string;
  onShow(id: string): void;
  onLanguage(language: Language): void;
}

/** The pane's top line: its tabs, and the language switch. */
export function Tabs({ tabs, shown, onShow, onLanguage }: TabsProps): ReactElement {
  const { language, say } = useLanguage();
  const other = language === "en" ? "ko" : "en";
  return (
    <div className="tc-tabs">
      <TabList
        size="small"
        aria-label={say("Games and functions", "게임과 함수")}
        selectedValue={shown}
        onTabSelect={(_, { value }) => onShow(String(value))}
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
        onClick={() => onLanguage(other)}
      >
        {say("한국어", "English")}
      </Button>
    </div>
  );
}
