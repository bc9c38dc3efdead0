/** One of the fixed parts of index.html. */
export function element(id: "page" | "controls" | "sheet" | "starting" | "grid" | "overlay" | "pane"): HTMLElement {
  return document.getElementById(id)!;
}

/** Hands `content` to the browser as a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
