import { inEachLanguage, LIMITS, type NumberField, showNumber, type Wording } from "../../../cells";

/** Collects what the tables leave out or only approximate. A fault that many rides share is said once. */
export class Warnings {
  private readonly faults = new Map<string, { text: Wording; names: string[] }>();

  /** `name` is that of the ride concerned, and is listed after the text. */
  add(text: Wording, name?: string): void {
    const fault = this.faults.get(text.en) ?? { text, names: [] };
    if (name !== undefined) fault.names.push(name);
    this.faults.set(text.en, fault);
  }

  /** The nearest value that the field takes, with a warning if that is not the one stored. */
  held(value: number, field: NumberField, name?: string): number {
    const nearest = Math.min(Math.max(value, field.min ?? 0), field.max ?? LIMITS.numberSize);
    if (nearest === value) return value;
    const { en, ko } = field.label;
    const limit = showNumber(nearest);
    this.add(
      {
        en: `The saved ${en} is ${value < nearest ? "below" : "above"} ${limit}, so ${limit} is used`,
        ko: `저장된 ${ko} 값이 ${limit}보다 ${value < nearest ? "작아" : "커"} ${limit}(으)로 바꿨습니다`,
      },
      name,
    );
    return nearest;
  }

  /** Each as a sentence. */
  all(): Wording[] {
    return Array.from(this.faults.values(), ({ text, names }) =>
      inEachLanguage((language) => `${text[language]}${names.length > 0 ? `: ${names.join(", ")}` : ""}.`),
    );
  }
}
