import { inEachLanguage, sayIn, showNumber, type Wording } from "../../src/cells";

const MOST_NAMED = 3;

/** A sentence that ends with the first few of `places`. There is none if there are no places. */
export function noteOn(places: string[], en: string, ko: string): Wording[] {
  if (places.length === 0) return [];
  const more = showNumber(places.length - MOST_NAMED);
  const named = places.slice(0, MOST_NAMED).join(", ");
  return [
    inEachLanguage((language) => {
      const say = sayIn(language);
      return `${say(en, ko)}: ${named}${places.length > MOST_NAMED ? say(` and ${more} more`, ` 외 ${more}개`) : ""}.`;
    }),
  ];
}

export function leftOutNote(things: Wording[]): Wording[] {
  const list = inEachLanguage((language) => things.map((thing) => thing[language]).join(", "));
  return things.length > 0 ? [{ en: `Left out: ${list.en}.`, ko: `빠진 항목: ${list.ko}.` }] : [];
}

export function placeOf(sheetName: string, address: string): string {
  return `${sheetName}!${address}`;
}
