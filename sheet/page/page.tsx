import { FluentProvider } from "@fluentui/react-components";
import { type ReactElement, useLayoutEffect } from "react";
import { createPortal } from "react-dom";
import { LanguageContext } from "../../taskpane/language";
import { THEMES } from "../../taskpane/theme";
import { Question } from "./dialogs";
import { element } from "./dom";
import { GridOverlay } from "./grid-overlay";
import { Header } from "./header";
import { Notices } from "./notices";
import { page, say, theme } from "./state";

/** Everything around the grid and the pane. It is drawn again whenever the page's state changes. */
export function Page(): ReactElement {
  useLayoutEffect(updateFixedParts);
  const overlay = (
    <FluentProvider theme={THEMES[theme()]}>
      <GridOverlay />
    </FluentProvider>
  );
  return (
    <FluentProvider theme={THEMES[theme()]}>
      <LanguageContext value={page.language}>
        <Header />
        <Notices />
        {page.asked && <Question {...page.asked} />}
      </LanguageContext>
      {createPortal(overlay, element("overlay"))}
    </FluentProvider>
  );
}

function updateFixedParts(): void {
  const width = page.isPaneWide ? "wide" : "normal";
  element("page").dataset.pane = page.isPaneOpen ? width : "closed";
  document.documentElement.lang = page.language;
  element("pane").ariaLabel = say("Calculator", "계산기");
  element("sheet").ariaLabel = say(
    "Spreadsheet. F6 moves between it, the calculator and the top bar.",
    "스프레드시트. F6 키로 시트, 계산기, 상단 메뉴 사이를 이동합니다.",
  );
}
