import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { textCell, xlsxOf } from "../files/xlsx-sample";
import { openXlsx } from "../load-headless";
import { testSheet } from "../test-sheet";

// The files are written out as XML, in the forms that ECMA-376 and [MS-XLSX] give, and not by our own writer.
const row = (number, ...cells) => `<row r="${number}">${cells.join("")}</row>`;
const number = (address, value, style = 0) => `<c r="${address}" s="${style}"><v>${value}</v></c>`;
const formula = (address, text, value, attributes = "") =>
  `<c r="${address}"><f ${attributes}>${text}</f>${value === undefined ? "" : `<v>${value}</v>`}</c>`;
const error = (basicValue) => ({ type: "Error", basicValue });

async function opened(bytes, decimalMark?) {
  const test = await testSheet();
  const open = () => openXlsx(bytes, test.spreadsheet, { fileName: "file", decimalMark });
  const { sheets, notes } = await open();
  const formulaIn = (address) => test.sheet().getRange(address).getFormula();
  return { ...test, open, sheets, formulaIn, notes: notes.map(({ en }) => en).join(" ") };
}

describe("cells", () => {
  test("keep their types, and text stays text", async () => {
    const cells = [textCell("A2", "=1+1"), number("B2", 2.5), '<c r="C2" t="e"><v>#DIV/0!</v></c>'];
    const rich = '<c r="F2" t="inlineStr"><is><r><t>a</t></r><r><rPr><b/></rPr><t>b</t></r></is></c>';
    const { get, notes } = await opened(
      xlsxOf({ A: row(2, ...cells, textCell("D2", "17373"), '<c r="E2" t="b"><v>1</v></c>', rich) }),
    );
    expect(get("A2:F2")).toEqual([["=1+1", 2.5, error("#DIV/0!"), "17373", true, "ab"]]);
    expect(notes).toBe("");
  });

  test("get room for their text where the file gives no widths", async () => {
    const { sheet } = await opened(xlsxOf({ A: row(3, textCell("B3", "Wooden Roller Coaster")) }));
    expect(sheet().getColumnWidth(1)).toBeGreaterThan(1.5 * sheet().getColumnWidth(0));
  });

  test("may have no addresses, or a prefix on every element", async () => {
    const main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    const cells = "<x:row><x:c><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row>";
    const xml = `<x:worksheet xmlns:x="${main}"><x:sheetData>${cells}${cells}</x:sheetData></x:worksheet>`;
    const { get } = await opened(xlsxOf({ A: "" }, { "xl/worksheets/sheet1.xml": xml }));
    expect(get("A1:B2").flat()).toEqual([1, 2, 1, 2]);
  });

  test("may be written as other programs write them", async () => {
    const date = (address, text) => `<c r="${address}" t="d"><v>${text}</v></c>`;
    const runs = '<c r="C1" t="inlineStr"><is><t>Crit </t><r><rPr><b/></rPr><t>build</t></r></is></c>';
    const cells = [date("A1", "10:30:00"), date("B1", "2026-03-04T12:00:00"), runs, '<c r="D1" t="s"><v>0</v></c>'];
    const parts = {
      "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r0" Target="worksheets/sheet.xml"/>
        <Relationship Id="r1" Target="worksheets/sheet1.xml"/></Relationships>`,
      "xl/worksheets/sheet.xml": Buffer.from(
        `\ufeff<worksheet><sheetData>${row(1, ...cells)}</sheetData></worksheet>`,
        "utf16le",
      ),
      "xl/sharedStrings.xml": "<sst><si><t>Add </t><r><t>build</t></r></si></sst>",
      "xl/drawings/drawing1.xml": '<xdr:wsDr xmlns:xdr="x"/>',
    };
    const { get, sheet, sheets, notes } = await opened(xlsxOf({ A: row(1, number("A1", 7)), B: "" }, parts));
    expect(sheet().getRange("A1").getCellStyle().getValue().n).toEqual({ pattern: "hh:mm:ss" });
    // 10:30 is 0.4375 of a day, and 4 March 2026 is Excel's day 46,085.
    expect([get("A1:D1"), sheets, notes]).toEqual([[[0.4375, 46085.5, "Crit build", "Add build"]], ["A", "B"], ""]);
  });

  test("numbers pasted in as text follow the sheet's own decimal mark", async () => {
    const file = (first, second) => xlsxOf({ A: row(1, textCell("A1", first), textCell("B1", second)) });
    expect((await opened(file("7,52", "1.250"))).get("A1:B1")).toEqual([["7,52", "1250"]]);
    expect((await opened(file("7.52", "1.250"))).get("A1:B1")).toEqual([["7.52", "1.250"]]);
  });

  test("keep formats, theme colours, sizes, merges and frozen rows", async () => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/></numFmts>
      <fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="14"/><color theme="0"/></font></fonts>
      <fills><fill><patternFill patternType="none"/></fill>
        <fill><patternFill patternType="solid"><fgColor theme="4" tint="-0.5"/></patternFill></fill></fills>
      <cellXfs><xf fontId="0"/><xf numFmtId="164" fontId="1" fillId="1"/><xf numFmtId="14"/><xf numFmtId="31"/>
      </cellXfs></styleSheet>`;
    const theme = `<a:theme><a:themeElements><a:clrScheme><a:lt1><a:sysClr lastClr="FFFFFF"/></a:lt1>
      <a:accent1><a:srgbClr val="4080C0"/></a:accent1></a:clrScheme></a:themeElements></a:theme>`;
    const xml = `<worksheet><sheetViews><sheetView><pane ySplit="1" state="frozen"/></sheetView></sheetViews>
      <cols><col min="2" max="16384" width="20"/></cols><sheetData>
      <row r="1" ht="30" customHeight="1">${number("A1", 0.125, 1)}${number("B1", 46085, 2)}${number("C1", 1)}
      ${number("D1", 46085, 3)}</row>
      </sheetData><mergeCells><mergeCell ref="A3:B4"/></mergeCells></worksheet>`;
    const parts = { "xl/styles.xml": styles, "xl/theme/theme1.xml": theme, "xl/worksheets/sheet1.xml": xml };
    const { sheet, get } = await opened(xlsxOf({ A: "" }, parts));
    expect(get("A1:C1")).toEqual([[0.125, 46085, 1]]);
    expect(
      sheet()
        .getRange("A1:D1")
        .getCellStyles()[0]
        .map((style) => style?.getValue()),
    ).toEqual([
      { n: { pattern: "0.0%" }, bl: 1, fs: 14, cl: { rgb: "#FFFFFF" }, bg: { rgb: "#204060" } },
      { n: { pattern: "yyyy-mm-dd" } },
      {},
      // Korean Excel's own date.
      { n: { pattern: "yyyy-mm-dd" } },
    ]);
    expect([sheet().getRowHeight(0), sheet().getColumnWidth(5), sheet().getFrozenRows()]).toEqual([40, 160, 1]);
    expect(sheet().getMergedRanges()[0].getA1Notation()).toBe("A3:B4");
  });
});

describe("formulas", () => {
  test.each([
    ["_xldudf_T_HALF(A1)", "=T.HALF(A1)"],
    ["_xldudf_t.half(A1)", "=T.HALF(A1)"],
    ["T.HALF(A1)", "=T.HALF(A1)"],
    ["[2]!_xldudf_T_HALF(A1)", "=T.HALF(A1)"],
    ["'C:\\Library\\FUNCRES.XLAM'!_xldudf_T_HALF(A1)", "=T.HALF(A1)"],
    ['LEN("_xldudf_T_HALF(")-11', '=LEN("_xldudf_T_HALF(")-11'],
    ["_xlfn.LET(_xlpm.x,A1,_xlpm.x/2)", "=LET(x,A1,x/2)"],
    ["_xlfn._xlws.SORT(A1/2)", "=SORT(A1/2)"],
  ])("%s is %s", async (stored, typed) => {
    const { formulaIn, get, notes } = await opened(xlsxOf({ A: row(1, number("A1", 8), formula("B1", stored, 4)) }));
    expect([formulaIn("B1"), get("B1"), notes]).toEqual([typed, [[4]], ""]);
  });

  test("a spill's saved values do not block it, and a reference to it becomes its range", async () => {
    const corner = formula("B1", "_xldudf_T_COUNT(A1)", 1, 't="array" ref="B1:B2"');
    const sum = formula("C1", "SUM(_xlfn.ANCHORARRAY(B1))", 3);
    const { get, put, formulaIn, notes } = await opened(
      xlsxOf({ A: row(1, number("A1", 2), corner, sum) + row(2, number("B2", 2), number("C2", 9)) }),
    );
    expect([formulaIn("C1"), notes]).toEqual([
      "=SUM(A!$B$1:$B$2)",
      "References to a whole spill (A1#) became fixed ranges.",
    ]);
    await put("A1", [[3]]);
    expect(get("B1:C3").flat()).toEqual([1, 3, 2, 9, 3, ""]);
  });

  test("a filled-down one moves its references, but not its text", async () => {
    const first = formula("B1", 'A1+$A$1+LEN("A9")', 4, 't="shared" ref="B1:B2" si="0"');
    const { formulaIn, notes } = await opened(
      xlsxOf({
        A: row(1, number("A1", 1), first) + row(2, number("A2", 5), formula("B2", "", 8, 't="shared" si="0"')),
      }),
    );
    expect([formulaIn("B2"), notes]).toEqual(['=A2+$A$1+LEN("A9")', ""]);
  });

  test("one that was never calculated is calculated here", async () => {
    expect((await opened(xlsxOf({ A: row(1, formula("A1", "1+1")) }))).get("A1")).toEqual([[2]]);
  });

  test("one that needs another add-in or workbook keeps its values, and is named", async () => {
    const corner = formula("A1", "_xldudf_OTHER_LIST()", 1, 't="array" ref="A1:A2"');
    const { get, formulaIn, notes } = await opened(
      xlsxOf({ A: row(1, corner, formula("B1", "[1]Prices!A1*2", 7)) + row(2, number("A2", 2)) }),
    );
    expect([get("A1:B2").flat(), formulaIn("A1"), formulaIn("B1")]).toEqual([[1, 7, 2, ""], "", ""]);
    expect(notes).toContain("only their values were kept: A!A1, A!B1.");
  });

  test("a result that comes out otherwise is named", async () => {
    const { notes } = await opened(xlsxOf({ A: row(1, formula("A1", "1+1", 3), formula("B1", "1+2", 3)) }));
    expect(notes).toBe("These results differ from the file's: A!A1.");
  });

  test("of the results that differ, only those that depend on the clock or on chance are spared", async () => {
    const names = '<definedNames><definedName name="now_">NOW()</definedName></definedNames>';
    const first = [formula("A1", "B1+1", 3), formula("B1", "SUM(B!A:A)", 2), formula("C1", "1+1", 3)];
    const second = [formula("D1", "now_+1", 1), formula("E1", 'LEN("TODAY()")', 1), formula("F1", "C1+0", 3)];
    const sheets = { A: row(1, ...first, ...second), B: row(1, formula("A1", "TODAY()", 2)) };
    expect((await opened(xlsxOf(sheets, {}, names))).notes).toBe(
      "These results differ from the file's: A!C1, A!E1, A!F1.",
    );
  });

  test("outside an array formula, a range that stands for one value is its cell in that row or column", async () => {
    const names = '<definedNames><definedName name="attack">A!$A$1:$A$2</definedName></definedNames>';
    const line = (at, value) => [
      number(`A${at}`, value),
      formula(`B${at}`, "A1:A2*2", 2 * value),
      formula(`C${at}`, "ROUND(attack/SUM(attack),2)", value / 40),
      formula(`D${at}`, "SUMPRODUCT(A1:A2*2)+MATCH(A:A,A1:A2,0)", 80 + at),
    ];
    const rows = row(1, ...line(1, 10)) + row(2, ...line(2, 30)) + row(3, formula("B3", "-A2:C2", -60));
    const { get, formulaIn, notes } = await opened(xlsxOf({ A: rows }, {}, names));
    expect([get("B1:D3").flat(), formulaIn("B2"), notes]).toEqual([
      [20, 0.25, 81, 60, 0.75, 82, -60, "", ""],
      "=A2*2",
      "",
    ]);
  });

  test("a sheet keeps the apostrophe in its name, loses a !, and formulas still find it", async () => {
    const sheets = {
      A: row(1, formula("A1", "'Bob''s builds'!A1*'Go!'!A1", 8)),
      "Go!": row(1, number("A1", 2)),
      "Bob's builds": row(1, number("A1", 4)),
    };
    const { get, sheets: names, notes } = await opened(xlsxOf(sheets));
    expect([names, get("A1"), notes]).toEqual([["A", "Go", "Bob's builds"], [[8]], ""]);
  });

  test("opened twice, each copy refers to its own sheets and names", async () => {
    const names = `<definedNames><definedName name="rate">'My data'!$A$1</definedName>
      <definedName name="all">'My data'!$A$1:$Z$1048576</definedName></definedNames>`;
    const sheets = { One: row(1, formula("A1", "'My data'!A1+rate+Blank!A1", 10)), "My data": row(1, number("A1", 5)) };
    const {
      sheets: first,
      open,
      put,
      get,
      spreadsheet,
    } = await opened(xlsxOf({ ...sheets, Blank: "", Unused: "" }, {}, names));
    expect([first, (await open()).sheets]).toEqual([
      ["One 2", "My data", "Blank"],
      ["One 3", "My data 2", "Blank 2"],
    ]);
    spreadsheet.book.getSheetByName("My data 2").activate();
    await put("A1", [[1]]);
    const results = ["One 2", "One 3"].map((name) => spreadsheet.book.getSheetByName(name).activate() && get("A1"));
    expect(results.flat(2)).toEqual([10, 2]);
  });

  test("references to a Table become ranges", async () => {
    const table = `<table name="Builds" displayName="Builds" ref="A1:B4" totalsRowCount="1"><tableColumns>
      <tableColumn id="1" name="Base attack"/><tableColumn id="2" name="Twice"/></tableColumns></table>`;
    const link = '<Relationships><Relationship Id="t" Target="../tables/table1.xml"/></Relationships>';
    const twice = (line, value) => formula(`B${line}`, "Builds[[#This Row],[Base attack]]*2", value);
    const rows = [
      row(1, textCell("A1", "Base attack"), textCell("B1", "Twice"), formula("D1", "ROWS(Builds[#All])", 4)),
      row(2, number("A2", 3), twice(2, 6), formula("D2", "SUM(Builds[])", 21), formula("E2", "SUM(Builds)", 21)),
      row(3, number("A3", 4), twice(3, 8)),
      row(4, formula("B4", "SUBTOTAL(109,Builds[Twice])", 14)),
    ];
    const sheet = [rows.join(""), '<tableParts><tablePart r:id="t"/></tableParts>'];
    const { formulaIn, notes } = await opened(
      xlsxOf({ Data: sheet }, { "xl/tables/table1.xml": table, "xl/worksheets/_rels/sheet1.xml.rels": link }),
    );
    expect(["B3", "B4", "D1", "D2"].map(formulaIn)).toEqual([
      "=Data!$A3*2",
      "=SUBTOTAL(109,Data!$B$2:$B$3)",
      "=ROWS(Data!$A$1:$B$4)",
      "=SUM(Data!$A$2:$B$3)",
    ]);
    expect(notes).toBe("Left out: Tables (their cells stay, as plain ranges).");
  });
});

test("drop-downs come with their items, however they are stored", async () => {
  const rules = `<dataValidations><dataValidation type="list" sqref="A1:A2"><formula1>"hold, wedge"</formula1>
    </dataValidation><dataValidation type="whole" sqref="C1"><formula1>1</formula1></dataValidation></dataValidations>
    <extLst><ext><x14:dataValidations><x14:dataValidation type="list"><x14:formula1>
    <xm:f>'Theorycraft lists'!$B$1:$B$2</xm:f></x14:formula1><xm:sqref>B1</xm:sqref></x14:dataValidation>
    </x14:dataValidations></ext></extLst>`;
  const items = row(1, textCell("A1", "no"), textCell("B1", "a, b")) + row(2, textCell("B2", "c"));
  const { sheets, spreadsheet, notes } = await opened(
    xlsxOf({ Sheet1: [row(1, number("A1", 1)), rules], "Theorycraft lists": items }),
  );
  const { data } = spreadsheet.save().workbook.resources.find(({ name }) => name === "SHEET_DATA_VALIDATION_PLUGIN");
  const lists = Object.values(JSON.parse(data)).flat();
  expect(lists.map(({ formula1, ranges }) => [JSON.parse(formula1), ranges[0].startColumn, ranges[0].endRow])).toEqual([
    [["a, b", "c"], 1, 0],
    [["hold", "wedge"], 0, 1],
  ]);
  expect([sheets, notes]).toEqual([["file"], "Left out: validation other than drop-downs."]);
});

test("a sheet's only drop-down may be in an extension, over whole columns", async () => {
  const rule = `<extLst><ext><x14:dataValidations><x14:dataValidation type="list" allowBlank="1">
    <x14:formula1><xm:f>Items!$A:$A</xm:f></x14:formula1><x14:formula2><xm:f>0</xm:f></x14:formula2>
    <xm:sqref>B1:B1048576 D2</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst>`;
  const sheets = { A: [row(1, number("A1", 1)), rule], Items: row(1, textCell("A1", "wedge")) };
  const { spreadsheet, notes } = await opened(xlsxOf(sheets));
  const { data } = spreadsheet.save().workbook.resources.find(({ name }) => name === "SHEET_DATA_VALIDATION_PLUGIN");
  const [{ formula1, ranges }] = Object.values(JSON.parse(data)).flat();
  expect([formula1, ranges.map(({ startColumn }) => startColumn), notes]).toEqual(['["wedge"]', [1, 3], ""]);
});

test("a chart tab and whatever else has no place here is named, and the rest opens", async () => {
  const extras =
    '<conditionalFormatting sqref="A1"><cfRule/></conditionalFormatting><hyperlinks><hyperlink/></hyperlinks>';
  const links = `<Relationships><Relationship Id="r0" Target="worksheets/sheet1.xml"/>
    <Relationship Id="r1" Target="chartsheets/sheet1.xml"/></Relationships>`;
  const parts = {
    "xl/_rels/workbook.xml.rels": links,
    "xl/charts/chart1.xml": "<c/>",
    "xl/comments1.xml": "<c/>",
    "xl/drawings/drawing1.xml": "<wsDr><sp/></wsDr>",
  };
  const { sheets, notes } = await opened(xlsxOf({ Data: [row(1, number("A1", 1)), extras], Chart1: "" }, parts));
  expect([sheets, notes]).toEqual([
    ["Data"],
    'Left out: the tab "Chart1", charts, notes and comments, shapes, conditional formats, links (their text stays).',
  ]);
});

describe("refusals", () => {
  test("cut short, empty, or without its texts", async () => {
    await expect(opened(xlsxOf({ A: "" }).subarray(0, 200))).rejects.toThrow("damaged");
    await expect(opened(xlsxOf({ A: "" }))).rejects.toThrow("no values");
    await expect(opened(xlsxOf({ A: row(1, '<c r="A1" t="s"><v>0</v></c>') }))).rejects.toThrow("cannot read");
  });

  test("with a figure that its checksum gives away", async () => {
    const xml = Buffer.from(`<worksheet><sheetData>${row(1, number("A1", 1100))}</sheetData></worksheet>`);
    const file = Buffer.from(xlsxOf({ A: "" }, { "xl/worksheets/sheet1.xml": [xml, { level: 0 }] }));
    expect((await opened(file)).get("A1")).toEqual([[1100]]);
    file.write("1500", file.indexOf(">1100<") + 1);
    await expect(opened(file)).rejects.toThrow("damaged");
  });

  test("laid out in another way, or no workbook at all", async () => {
    await expect(opened(zipSync({ "workbook.xml": strToU8("<workbook/>") }))).rejects.toThrow(
      /cannot read.*save it again/,
    );
    await expect(opened(zipSync({ "content.xml": strToU8("<a/>") }))).rejects.toThrow("not an .xlsx");
  });

  test("too large, before it is unpacked or read", async () => {
    await expect(opened(xlsxOf({ A: `<row>${"<c/>".repeat(1000)}</row>`.repeat(1001) }))).rejects.toThrow("1,000,000");
    const claimsMore = Buffer.from(xlsxOf({ A: "" }, { "xl/styles.xml": [new Uint8Array(9), { level: 0 }] }));
    claimsMore.writeUInt32LE(2 ** 30, claimsMore.lastIndexOf("PK\x01\x02") + 24);
    await expect(opened(claimsMore)).rejects.toThrow("128 MB");
  });

  test("whatever byte is spoiled, it opens, or says why in both languages and adds nothing", async () => {
    const { spreadsheet } = await testSheet();
    const good = xlsxOf({ A: row(1, textCell("A1", "attack"), number("B1", 5), formula("C1", "B1*2", 10)) });
    await fc.assert(
      fc.asyncProperty(fc.nat(good.length - 1), fc.nat(255), async (at, byte) => {
        const before = spreadsheet.book.getNumSheets();
        const result = await openXlsx(good.with(at, byte), spreadsheet, { fileName: "f" }).catch((thrown) => thrown);
        if (!result.sheets) expect(result.text.ko).toMatch(/[가-힣]/);
        expect(spreadsheet.book.getNumSheets() - before).toBe(result.sheets ? 1 : 0);
      }),
      { numRuns: 30 },
    );
  });
});
