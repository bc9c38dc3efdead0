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

  addIf(isSo: boolean, text: Wording): void {
    if (isSo) this.add(text);
  }

  /** The nearest value that the field takes, with a warning if that is not the one stored. */
  held(value: number, field: NumberField, name?: string): number {
    const nearest = Math.min(Math.max(value, field.min ?? 0), field.max ?? LIMITS.numberSize);
    if (nearest === value) return value;
    const { en, ko } = field.label;
    const [limit, isLow] = [showNumber(nearest), value < nearest];
    const text = {
      en: `The saved ${en} is ${isLow ? "below" : "above"} ${limit}, so ${limit} is used`,
      ko: `저장된 ${ko} 값이 ${limit}보다 ${isLow ? "작아" : "커"} ${limit}(으)로 바꿨습니다`,
    };
    this.add(text, name);
    return nearest;
  }

  /** Each as a sentence. */
  all(): Wording[] {
    return Array.from(this.faults.values(), ({ text, names }) =>
      inEachLanguage((language) => `${text[language]}${names.length > 0 ? `: ${names.join(", ")}` : ""}.`),
    );
  }
}
