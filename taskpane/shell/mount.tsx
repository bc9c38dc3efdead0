import { FluentProvider, IdPrefixProvider } from "@fluentui/react-components";
import { type ReactElement, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import type { Host } from "../contract";
import "../pane.css";
import { Pane } from "./pane";
import { ThemeContext, THEMES } from "../theme";

/** Shows the pane in `container`, which it fills and scrolls within. Returns the way to remove it. */
export function mountPane(container: HTMLElement, host: Host): () => void {
  const root = createRoot(container, { identifierPrefix: "pane" });
  root.render(<ThemedPane host={host} />);
  return () => root.unmount();
}

function ThemedPane({ host }: { host: Host }): ReactElement {
  const theme = useSyncExternalStore(host.onThemeChange, host.theme);
  return (
    <IdPrefixProvider value="pane-">
      <FluentProvider theme={THEMES[theme]} style={{ height: "100%", colorScheme: theme }}>
        <ThemeContext value={theme}>
          <Pane host={host} />
        </ThemeContext>
      </FluentProvider>
    </IdPrefixProvider>
  );
}
