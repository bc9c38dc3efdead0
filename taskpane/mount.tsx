import { createRoot } from "react-dom/client";
import type { Host } from "./host";

/** Shows the pane in `container`, which it fills and scrolls within. Returns the way to remove it. */
export function mountPane(container: HTMLElement, host: Host): () => void {
  const root = createRoot(container);
  root.render(<h1 lang={host.language}>Theorycraft</h1>);
  return () => root.unmount();
}
