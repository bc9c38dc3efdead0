/** The reference's own words. */
const WORDS = {
  en: {
    file: "docs/functions.md",
    title: "Function reference",
    intro:
      "An argument in [brackets] may be left out. Percentages and chances are fractions, as in Excel: 50% is 0.5. " +
      "[Tables and errors](tables.md) explains the ranges, tables and messages that all functions share.",
    parameters: ["Argument", "Meaning"],
    example: "Example:",
    /** @type {(anchor: string) => string} */
    exampleWithTables: (anchor) => `Example, with [the cells above](#${anchor}):`,
    /** @type {(name: string, range: string) => string} */
    table: (name, range) => `The examples below read this \`${name}\` table, in ${range}:`,
    /** @type {(shown: number, all: number, rest: string) => string} */
    hiddenColumns: (shown, all, rest) => `This shows ${shown} of the result's ${all} columns. The others are: ${rest}.`,
    /** @type {(rows: number, header: string) => string} */
    longResult: (rows, header) => `The example's result is a table of ${rows} rows. Its first row is: ${header}.`,
    rules: "The rules and the tables' labels",
  },
  ko: {
    file: "docs/functions.ko.md",
    title: "함수 설명서",
    intro:
      "[대괄호] 안의 인수는 생략할 수 있습니다. 백분율과 확률은 Excel에서처럼 소수로 다룹니다(50%는 0.5). " +
      "모든 함수에 공통인 범위, 표, 오류 메시지는 [표와 오류](tables.ko.md)에서 설명합니다.",
    parameters: ["인수", "설명"],
    example: "예:",
    /** @type {(anchor: string) => string} */
    exampleWithTables: (anchor) => `예([위의 표](#${anchor}) 사용):`,
    /** @type {(name: string, range: string) => string} */
    table: (name, range) => `아래 예제는 ${range} 범위에 있는 다음 \`${name}\` 표를 사용합니다.`,
    /** @type {(shown: number, all: number, rest: string) => string} */
    hiddenColumns: (shown, all, rest) => `결과의 ${all}개 열 중 ${shown}개만 실었습니다. 나머지 열: ${rest}.`,
    /** @type {(rows: number, header: string) => string} */
    longResult: (rows, header) => `예제의 결과는 ${rows}행짜리 표입니다. 첫 행: ${header}.`,
    rules: "규칙과 표의 항목",
  },
};

module.exports = { WORDS };
