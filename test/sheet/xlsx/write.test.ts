import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { CHANGE_AN_INPUT } from "../../../taskpane/workbook/banner";
import { openXlsx, writeXlsx } from "../load-headless";
import { testSheet } from "../test-sheet";

async function written({ spreadsheet }, contents?) {
  const { bytes, notes } = await writeXlsx(spreadsheet, contents);
  const parts = unzipSync(bytes);
  const part = (path) => strFromU8(parts[path]);
  const cell = (address) => new RegExp(`<c r="${address}".*?</c>`).exec(part("xl/worksheets/sheet1.xml"))?.[0];
  return { bytes, part, cell, notes: notes.map(({ en }) => en).join(" ") };
}

async function reopened(original) {
  const copy = await testSheet({ workbook: { sheetOrder: ["x"], sheets: { x: { id: "x", name: "Mine" } } } });
  const { sheets, notes } = await openXlsx((await written(original)).bytes, copy.spreadsheet, { fileName: "file" });
  return { ...copy, sheets, notes: notes.map(({ en }) => en).join(" ") };
}

// The forms are those of a workbook that Excel saved with custom functions, and of [MS-XLSX] 2.2.2 and 2.2.3.
describe("as Excel stores them", () => {
  test("our functions are dynamic arrays, whose other cells hold only values", async () => {
    const test = await testSheet();
    await test.put("A1", [[2, "=T.COUNT(A1)", "=t.half(A1)", '=T.REFUSE("no")', '=T.ECHO("T.ECHO(")', "=A1*2"]]);
    const { cell, part, notes } = await written(test);
    expect(["B1", "B2", "C1", "D1", "E1", "F1"].map(cell)).toEqual([
      '<c r="B1" cm="1"><f t="array" ref="B1:B2">_xldudf_T_COUNT(A1)</f><v>1</v></c>',
      '<c r="B2"><v>2</v></c>',
      '<c r="C1" cm="1"><f t="array" ref="C1">_xldudf_T_HALF(A1)</f><v>1</v></c>',
      '<c r="D1" cm="1" t="e"><f t="array" ref="D1">_xldudf_T_REFUSE(&quot;no&quot;)</f><v>#N/A</v></c>',
      '<c r="E1" cm="1" t="str"><f t="array" ref="E1">_xldudf_T_ECHO(&quot;T.ECHO(&quot;)</f><v>T.ECHO(</v></c>',
      '<c r="F1"><f>A1*2</f><v>4</v></c>',
    ]);
    expect(part("xl/metadata.xml")).toMatch(/name="XLDAPR".*bdbb8cdc.*fDynamic="1" fCollapsed="0"/s);
    expect(part("[Content_Types].xml")).toContain("spreadsheetml.sheetMetadata+xml");
    expect(part("xl/_rels/workbook.xml.rels")).toContain("relationships/sheetMetadata");
    expect(notes).toBe("");
  });

  test.each([
    ["=SORT(A2:A3)", "_xlfn._xlws.SORT(A2:A3)"],
    ["=norm.s.dist(0,TRUE)+ERROR.TYPE(NA())", "_xlfn.NORM.S.DIST(0,TRUE)+ERROR.TYPE(NA())"],
    [
      "=LET(x,2,twice,LAMBDA(y,y*2),twice(x))",
      "_xlfn.LET(_xlpm.x,2,_xlpm.twice,_xlfn.LAMBDA(_xlpm.y,_xlpm.y*2),_xlpm.twice(_xlpm.x))",
    ],
    ["=SUM(B1#)", "SUM(_xlfn.ANCHORARRAY(B1))"],
    ["=SUM(A2:A3*B2:B3)", "SUM(A2:A3*B2:B3)"],
    ["=T.HALF(1,,2)", "_xldudf_T_HALF(1,,2)"],
  ])("%s", async (typed, stored) => {
    const test = await testSheet();
    await test.put("D1", [[typed]]);
    expect((await written(test)).cell("D1")).toMatch(/cm="1"/);
    expect((await written(test)).cell("D1")).toContain(`>${stored}</f>`);
  });

  test("a filled-down formula is written out in each cell", async () => {
    const cellData = { 0: { 0: { v: 1 }, 1: { f: "=A1*2", si: "fill" } }, 1: { 0: { v: 4 }, 1: { si: "fill" } } };
    const test = await testSheet({
      workbook: { sheetOrder: ["x"], sheets: { x: { id: "x", name: "One", cellData } } },
    });
    expect((await written(test)).cell("B2")).toBe('<c r="B2"><f>A2*2</f><v>8</v></c>');
  });

  test("a blocked spill claims one cell, and an error that the format lacks is #VALUE!", async () => {
    const test = await testSheet();
    await test.put("A1", [["=T.COUNT(3)"], ["mine"]]);
    expect((await written(test)).cell("A1")).toContain('ref="A1">_xldudf_T_COUNT(3)</f><v>#VALUE!</v>');
    expect((await reopened(test)).get("A1:A2")).toEqual(test.get("A1:A2"));
  });

  test("a formula that would make Excel call the file damaged is text, and is named", async () => {
    const test = await testSheet();
    await test.put("A1", [["=T.HALF(7;2)", "=1+", "=1+ABS(1,2)", "=T.HALF()"]]);
    expect((await written(test)).notes).toBe(
      "Excel cannot read these formulas, so they are text: One!A1, One!B1, One!C1.",
    );
    expect((await reopened(test)).get("A1:B1")).toEqual([["=T.HALF(7;2)", "=1+"]]);
  });

  test("so is one that gives values where Excel needs cells, a ragged array or a text of over 255 characters", async () => {
    const test = await testSheet();
    const long = (length) => `=LEN("${"x".repeat(length)}")`;
    const bad = [
      '=COUNTIF(B7:B9*2,">1")',
      '=SUMIF({1,2},">1")',
      "=SUMIFS(B7:B9,ABS(B7:B9),1)",
      "=SUM({1,2;3})",
      long(256),
    ];
    const good = [
      '=COUNTIF(OFFSET(B7,0,0,3),">"&1)',
      "=SUMIFS(B7:B9,B7:INDEX(B7:B9,3),1+1)",
      "=SUM({1,2;3,4})",
      long(255),
    ];
    const formulas = [...bad, ...good];
    await test.put(
      "A1",
      formulas.map((formula) => [formula]),
    );
    const { cell } = await written(test);
    expect(formulas.filter((_, row) => cell(`A${row + 1}`).includes("<f"))).toEqual(good);
  });

  test("the file asks for no calculation on opening", async () => {
    expect((await written(await testSheet())).part("xl/workbook.xml")).toContain('<calcPr calcId="191029"/>');
  });

  test("a sheet named History gets a number, which formulas and names follow", async () => {
    const test = await testSheet();
    await test.put("A1", [[4, '=One!A1&"History!A1"']]);
    test.spreadsheet.book.insertDefinedName("four", "One!$A$1");
    await test.calculate(() => test.sheet().setName("History"));
    await test.put("B1", [['=history!A1&"History!A1"']]);
    const { cell, part, notes } = await written(test);
    expect(cell("B1")).toMatch(/<f>(&apos;|')history 2\1!A1&amp;&quot;History!A1/i);
    expect(part("xl/workbook.xml")).toMatch(/name="History 2".*<definedName name="four">[^<]*History 2/s);
    expect(notes).toContain("History 2.");
  });
});

test("the values alone are locked, and hold no formula", async () => {
  const test = await testSheet();
  await test.put("A1", [[2, "=T.COUNT(A1)", "=A1*2"]]);
  const { cell, part } = await written(test, "values");
  expect(["B1", "B2", "C1"].map(cell).join("")).toBe(
    '<c r="B1"><v>1</v></c><c r="B2"><v>2</v></c><c r="C1"><v>4</v></c>',
  );
  expect(part("xl/worksheets/sheet1.xml")).toContain('<sheetProtection sheet="1"');
});

test("the values alone do not say to change an input", async () => {
  const test = await testSheet();
  await test.put("A1", [[`${CHANGE_AN_INPUT.en} Type next to a table.`, CHANGE_AN_INPUT.ko]]);
  expect((await written(test, "values")).part("xl/sharedStrings.xml")).toMatch(
    />These are saved results[^.]*\.<.*>저장된 결과/,
  );
  expect((await written(test)).part("xl/sharedStrings.xml")).toContain("Change a blue input");
});

test("a border keeps its kind of line, there and back", async () => {
  const test = await testSheet();
  // Univer's MEDIUM_DASH_DOT is 10, and ECMA-376 calls it mediumDashDot.
  const bd = { l: { s: 10, cl: { rgb: "#FF0000" } } };
  test.sheet().getRange("A1").setValue({ v: 1, s: { bd } });
  expect((await written(test)).part("xl/styles.xml")).toContain('<left style="mediumDashDot">');
  expect((await reopened(test)).sheet().getRange("A1").getCellStyle().getValue().bd).toEqual(bd);
});

test("a long fraction among the values gets a format that LibreOffice can fit", async () => {
  const test = await testSheet();
  await test.put("A1", [[{ value: 1 / 3, format: "[>=1000]#,##0;General" }]]);
  expect((await written(test, "values")).part("xl/styles.xml")).toContain("#,##0;0.0#######");
});

// LibreOffice prints -1 as 1 under the earlier format, and as -1 under this one.
test("a negative figure on a sheet of an earlier release gets a format that keeps its sign", async () => {
  const test = await testSheet();
  await test.put("A1", [[{ value: -1, format: "[>=1000]#,##0;General" }]]);
  expect((await written(test, "values")).part("xl/styles.xml")).toContain("#,##0;[&lt;0]-General;General");
});

describe("opened again", () => {
  test("a created sheet has its formulas, looks, sizes and drop-downs, and the file has its charts", async () => {
    const test = await testSheet();
    const area = { row: 1, column: 0, rows: 3, columns: 2 };
    const cells = [
      [
        { value: "Title", style: "title" },
        { value: "hold", style: "input", choices: ["hold", "wedge, deep"] },
      ],
      [{ value: "x", style: "header" }, { value: "y", style: "header" }, { formula: "=One!A1+bonus" }],
      [{ formula: "=T.COUNT(2)" }, { formula: "=T.HALF(A3:A4)", format: "0.0%" }],
      [{}, { format: "0.0%" }],
    ];
    const [x, y] = [0, 1].map((column) => ({ sheetName: "내 빌드", row: 2, column, rows: 2, columns: 1 }));
    const series = [{ name: "y", x, y }];
    const charts = ["line", "column"].map((kind) => ({
      kind,
      title: "a < b",
      x: "numbers",
      series,
      place: { ...area, row: 6 },
    }));
    await test.put("A1", [[5]]);
    test.spreadsheet.book.insertDefinedName("bonus", "One!$A$1");
    const plan = { name: "내 빌드", blocks: [{ row: 0, column: 0, cells }], columnWidths: [200, 97], charts };
    await test.calculate(() => test.workbook.addSheets([{ ...plan, tallRows: [{ row: 0, height: 48 }] }]));
    test.sheet().getRange("D1:E1").merge();

    const { part } = await written(test);
    expect(part("xl/charts/chart1.xml")).toMatch(/a &lt; b.*<c:scatterChart>.*내 빌드(&apos;|')!\$B\$3:\$B\$4/s);
    expect(part("xl/charts/chart2.xml")).toContain('<c:barDir val="col"/>');
    expect(part("xl/workbook.xml")).toMatch(/<sheet [^>]*name="Theorycraft 목록"[^>]*state="hidden"/);

    const copy = await reopened(test);
    expect([copy.sheets, copy.notes]).toEqual([["One", "내 빌드"], "Left out: charts."]);
    copy.spreadsheet.book.getSheetByName("내 빌드").activate();
    expect(copy.get("A3:C4").flat()).toEqual([1, 0.5, "", 2, 1, ""]);
    expect(copy.get("C2")).toEqual([[10]]);
    const facts = ({ sheet, spreadsheet }) => ({
      formulas: sheet().getRange("A1:C4").getFormulas(),
      styles: sheet()
        .getRange("A1:C4")
        .getCellStyles()
        .flat()
        .map((style) => style?.getValue()),
      sizes: [sheet().getColumnWidth(0), sheet().getColumnWidth(1), sheet().getColumnWidth(2), sheet().getRowHeight(0)],
      merges: sheet()
        .getMergedRanges()
        .map((range) => range.getA1Notation()),
      lists: JSON.stringify(spreadsheet.save().workbook.resources).match(/hold.*?deep/g),
    });
    expect(facts(copy)).toEqual(facts(test));
    expect(facts(copy).lists).toHaveLength(1);
  });

  test("any value is the same, and text is still text", async () => {
    const pieces = [
      "=",
      "+",
      "1",
      "1.250",
      "7,52",
      "#N/A",
      "TRUE",
      "'",
      '"',
      "<",
      "&amp;",
      "_x000D_",
      " ",
      "\n",
      "\t",
      "가",
      "😀",
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 });
    const value = fc.oneof(
      text,
      fc.boolean(),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(value, { minLength: 50, maxLength: 50 }), async (values) => {
        const test = await testSheet();
        await test.put(
          "A1",
          values.map((item) => [{ value: item }]),
        );
        expect((await reopened(test)).get("A1:A50")).toEqual(test.get("A1:A50"));
      }),
      { numRuns: 3, endOnFailure: true },
    );
  });
});
