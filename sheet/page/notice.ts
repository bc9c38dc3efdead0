/** A message under the top bar. */
export interface Notice {
  intent: "info" | "success" | "warning" | "error";
  title?: string;
  text: string;
}
