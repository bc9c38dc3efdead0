import { inEachLanguage, quote, showNumber, type Wording } from "../../src/cells";
import type { StoredBook } from "./stored-book";

const MOST_NAMED = 3;

export const OTHER_VALIDATION = { en: "validation other than drop-downs", ko: "드롭다운 외의 유효성 검사" };

/** What the sheet cannot hold, and the path or the XML of a part that gives it away. */
const FEATURES: [sign: RegExp, name: Wording][] = [
  [/^xl\/charts\//, { en: "charts", ko: "차트" }],
  [/^xl\/media\//, { en: "pictures", ko: "그림" }],
  [/^xl\/(threadedC|c)omments/, { en: "notes and comments", ko: "메모와 댓글" }],
  [/^xl\/pivotTables\//, { en: "PivotTables (their cells stay)", ko: "피벗 테이블(셀 값은 유지)" }],
  [/^xl\/tables\//, { en: "Tables (their cells stay, as plain ranges)", ko: "표 기능(셀은 일반 범위로 유지)" }],
  [/^xl\/(connections|queryTables)/, { en: "data connections", ko: "데이터 연결" }],
  [/^xl\/vbaProject/, { en: "macros", ko: "매크로" }],
  [/^xl\/(ctrlProps|activeX|slicers)\//, { en: "controls and slicers", ko: "컨트롤과 슬라이서" }],
  [/<(\w+:)?sp\b/, { en: "shapes", ko: "도형" }],
  [/<(\w+:)?conditionalFormatting\b/, { en: "conditional formats", ko: "조건부 서식" }],
  [/<(\w+:)?dataValidation\b(?![^<>]*type="list")/, OTHER_VALIDATION],
  [/<[^<>]* t="dataTable"/, { en: "what-if data tables (their values stay)", ko: "가상 분석 데이터 표(값은 유지)" }],
  [/<(\w+:)?autoFilter\b/, { en: "filters (hidden rows stay hidden)", ko: "필터(숨겨진 행은 그대로)" }],
  [/<(\w+:)?hyperlink\b/, { en: "links (their text stays)", ko: "링크(텍스트는 유지)" }],
  [/<(\w+:)?sparkline\b/, { en: "sparklines", ko: "스파크라인" }],
  [/<(\w+:)?sheetProtection\b/, { en: "sheet protection", ko: "시트 보호" }],
];

/** Names what the file has that the sheet has no place for. */
export function featuresLeftOut({ paths, texts, model, sheets }: StoredBook): Wording[] {
  const drawn = Object.entries(texts).filter(([path]) => /^xl\/(worksheets|drawings)/.test(path));
  const signs = [...paths, ...drawn.map(([, xml]) => xml)];
  const otherTabs = (model.sheets ?? []).filter(({ name }) => !sheets.some((sheet) => sheet.name === name));
  return [
    ...otherTabs.map(({ name }) => ({ en: `the tab ${quote(name)}`, ko: `${quote(name)} 탭` })),
    ...FEATURES.filter(([sign]) => signs.some((text) => sign.test(text))).map(([, name]) => name),
  ];
}

export function leftOutNote(things: Wording[]): Wording[] {
  const list = inEachLanguage((language) => things.map((thing) => thing[language]).join(", "));
  return things.length > 0 ? [{ en: `Left out: ${list.en}.`, ko: `빠진 항목: ${list.ko}.` }] : [];
}

/** A sentence that ends with the first few of `places`. There is none if there are no places. */
export function noteOn(places: string[], { en, ko }: Wording): Wording[] {
  const [named, more] = [places.slice(0, MOST_NAMED).join(", "), places.length - MOST_NAMED];
  if (more <= 0) return named ? [{ en: `${en}: ${named}.`, ko: `${ko}: ${named}.` }] : [];
  return [{ en: `${en}: ${named} and ${showNumber(more)} more.`, ko: `${ko}: ${named} 외 ${showNumber(more)}개.` }];
}
