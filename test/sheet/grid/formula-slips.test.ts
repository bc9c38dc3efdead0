import { testSheet } from "../test-sheet";

async function noteFor(formula) {
  const { put, note } = await testSheet();
  await put("A8", [["=T.ECHO({1,2;3,4;5,6})"], [], [], ["", "", "", "", formula]]);
  return { en: note("E11", "en")?.message, ko: note("E11", "ko")?.message };
}

test.each([
  ["=T.HALF(seven)", /^seven is not a number, a cell or a defined name.*"seven"/],
  ["=T.HALF(기가)", /^기가 is not a number/],
  ["=T.HALF", /is a function, and needs its arguments/],
  ["=T.HALF(7;2)", /commas, not semicolons.*: =T\.HALF\(7,2\)$/],
  ['=T.HALF({1;2};"a;b")', /: =T\.HALF\(\{1;2\},"a;b"\)$/],
  ["=SUM(1;2)", /=SUM\(1,2\)$/],
  ["=SUM(0,5;2)", /decimals with a point: =MTW/],
  ["=T.HLAF(7)", /^There is no function T\.HLAF\. Did you mean T\.HALF\?/],
  ["=half(7)", /Did you mean T\.HALF\?/],
  ["=SUMM(1,2)", /Did you mean SUM\?/],
  ["=LET(x,1,T.HALV(x))", /Did you mean T\.HALF\?/],
  ["=NOTHINGLIKEIT(7)", /Type =ELS\./],
  ["=T.HALF(7))", /one closing bracket too many/],
  ["=SUM(7,2))", /one closing bracket too many/],
  ["=(1+2))*3", /one closing bracket too many/],
  ["=T.HALF((7,2)", /bracket is not closed/],
  ["=T.HALF(7+,2)", /missing after the \+/],
  ["=SUM(7+,2)", /missing after the \+/],
  ["=SUM(7,2*)", /missing after the \*/],
  ["=7*", /missing after the \*/],
  ["=7-", /missing after the -/],
  ["=7*/2", /missing after the \*/],
  ["=2(3)", /missing between 2 and \(/],
  ["=1,5*2", /Write numbers as 0\.5/],
  ["=SUM(7 2)", /missing between 7 and 2/],
  ["=T.HALF(7 2)", /missing between 7 and 2/],
  ["=T.HALF('Maze')", /the single quote '/],
  ["=T.HALF('giga coaster',2)", /the single quote '/],
  ["=T.HALF(“giga coaster”)", /the curly quote “/],
  ["=T.HALF(‘Maze’)", /the curly quote ‘/],
  ['=T.HALF("Maze)', /no closing quote/],
  ["=A8#", /A8#\. Write its range instead: A8:B10\./],
  ["=1+$A$8#", /A8:B10/],
  ["=SUM(A8#)", /A8:B10/],
  ["=T.ECHO(A8#)", /A8:B10/],
  ["=One!A8#", /Write its range instead\.$/],
  ["=SUM(ANCHORARRAY(A8))", /Write its range instead\.$/],
])("%s is an error that names its cause, in both languages", async (formula, message) => {
  const { en, ko } = await noteFor(formula);
  expect(en).toMatch(message);
  expect(ko).toMatch(/[가-힣]{2}.*[가-힣]{2}.*[.?:]/);
});

test.each([
  '=T.REFUSE("its own",One!$A$8:B9,"seven; A8#")',
  "=T.REFUSE(\"its own\",'One'!A:B,{1;2})",
  '=T.REFUSE("its own",IF(TRUE,1E3,#N/A),sum(a8, 8:9))',
  '=T.REFUSE("its own","“a” \'b\' 7+,))",IF(1<>-2,2*-3%,+4)>=A8:A9 A9:B9)',
  '=LET(word,"its own",T.REFUSE(word))',
])("%s is well written, and keeps the function's message", async (formula) => {
  expect((await noteFor(formula)).en).toBe("its own");
});

test("text that ends in # is no reference to a spill", async () => {
  const { put, get } = await testSheet();
  await put("A1", [['="A8#"&"#"']]);
  expect(get("A1")).toEqual([["A8##"]]);
});
