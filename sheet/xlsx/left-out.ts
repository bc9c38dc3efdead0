import { quote, type Wording } from "../../src/cells";
import type { StoredBook } from "./stored-book";

/** What the sheet cannot hold, and the part or the element of a sheet that gives it away. */
const FEATURES: [part: RegExp | null, element: string | null, en: string, ko: string][] = [
  [/^xl\/charts\//, null, "charts", "차트"],
  [/^xl\/media\//, null, "pictures", "그림"],
  [/^xl\/(threadedC|c)omments/, null, "notes and comments", "메모와 댓글"],
  [/^xl\/pivotTables\//, null, "PivotTables (their cells stay)", "피벗 테이블(셀 값은 유지)"],
  [/^xl\/tables\//, null, "Tables (their cells stay, as plain ranges)", "표 기능(셀은 일반 범위로 유지)"],
  [/^xl\/(connections|queryTables)/, null, "data connections", "데이터 연결"],
  [/^xl\/vbaProject/, null, "macros", "매크로"],
  [/^xl\/(ctrlProps|activeX|slicers)\//, null, "controls and slicers", "컨트롤과 슬라이서"],
  [null, "sp", "shapes", "도형"],
  [null, "conditionalFormatting", "conditional formats", "조건부 서식"],
  [null, "dataValidation", "validation other than drop-downs", "드롭다운 외의 유효성 검사"],
  [null, "dataTable", "what-if data tables (their values stay)", "가상 분석 데이터 표(값은 유지)"],
  [null, "autoFilter", "filters (hidden rows stay hidden)", "필터(숨겨진 행은 그대로)"],
  [null, "hyperlink", "links (their text stays)", "링크(텍스트는 유지)"],
  [null, "sparkline", "sparklines", "스파크라인"],
  [null, "sheetProtection", "sheet protection", "시트 보호"],
];

/** Names what the file has that the sheet has no place for. */
export function featuresLeftOut({ parts: { paths, elements }, model, sheets }: StoredBook): Wording[] {
  const has = (part: RegExp): boolean => paths.some((path) => part.test(path));
  const found = FEATURES.filter(([part, element]) => (part ? has(part) : elements.has(element ?? "")));
  const otherTabs = (model.sheets ?? []).filter(({ name }) => !sheets.some((sheet) => sheet.name === name));
  return [
    ...otherTabs.map(({ name }) => ({ en: `the tab ${quote(name)}`, ko: `${quote(name)} 탭` })),
    ...found.map(([, , en, ko]) => ({ en, ko })),
  ];
}
