import { testSheet } from "../test-sheet";

async function noteFor(formula, language = "en") {
  const { put, note } = await testSheet();
  await put("A8", [["=T.ECHO({1,2;3,4;5,6})"]]);
  await put("E1", [[formula]]);
  return note("E1", language)?.message;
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
  ["=A8#", /A8#\. Write its range instead: A8:B10\./],
  ["=1+$A$8#", /A8:B10/],
  ["=SUM(A8#)", /A8:B10/],
  ["=T.ECHO(A8#)", /A8:B10/],
  ["=One!A8#", /Write its range instead\.$/],
  ["=SUM(ANCHORARRAY(A8))", /Write its range instead\.$/],
])("%s is an error that names its cause, in both languages", async (formula, message) => {
  expect(await noteFor(formula)).toMatch(message);
  expect(await noteFor(formula, "ko")).toMatch(/[가-힣]{2}.*[가-힣]{2}.*[.?:]/);
});

test.each([
  '=T.REFUSE("its own",One!$A$8:B9,"seven; A8#")',
  "=T.REFUSE(\"its own\",'One'!A:B,{1;2})",
  '=T.REFUSE("its own",IF(TRUE,1E3,#N/A),sum(a8, 8:9))',
  '=LET(word,"its own",T.REFUSE(word))',
])("%s is well written, and keeps the function's message", async (formula) => {
  expect(await noteFor(formula)).toBe("its own");
});

test("text that ends in # is no reference to a spill", async () => {
  const { put, get } = await testSheet();
  await put("A1", [['="A8#"&"#"']]);
  expect(get("A1")).toEqual([["A8##"]]);
});
