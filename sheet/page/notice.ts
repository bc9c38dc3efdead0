/** A message under the top bar. */
export interface PageNotice {
  intent: "info" | "success" | "warning" | "error";
  title?: string;
  text: string;
}
