import fc from "fast-check";
import { Failure } from "../../../src/cells";
import { readTable, tableSheet } from "../../../sheet/files/read-table";
import { AmbiguousNumber } from "../../../sheet/files/decimal-mark";
import { writeCsv } from "../../../sheet/files/write-csv";

const plain = ({ value = "", error }) => (error ? { type: "Error", basicValue: error } : value);

async function read(content, decimalMark?) {
  const rows = await readTable(typeof content === "string" ? Buffer.from(content) : content, decimalMark);
  return rows.map((row) => row.map(plain));
}

describe("separators", () => {
  const table = [
    ["name", "a, b"],
    ["attack", 17373],
  ];

  test.each([
    ["commas", 'name,"a, b"\nattack,17373\n'],
    ["semicolons", "name;a, b\r\nattack;17373"],
    ["tabs", "name\ta, b\rattack\t17373\r"],
    ["bars", "name|a, b\nattack|17373"],
    ["Excel's sep= line", "sep=:\nname:a, b\nattack:17373"],
    ["a Markdown fence", "```csv\nname;a, b\nattack;17373\n```\n"],
    ["spaces after commas", 'name, "a, b"\r\nattack, 17373\n\n,\n\x1a'],
  ])("%s", async (_, text) => expect(await read(text)).toEqual(table));

  test("neither a title nor decimal commas lead the guess astray", async () => {
    expect(await read("My builds, July\n\nskill;14,5;12,25\nbuff;0,1;0,2")).toEqual([
      ["My builds, July"],
      [""],
      ["skill", 14.5, 12.25],
      ["buff", 0.1, 0.2],
    ]);
  });

  test.each(["My build\n", "My build, July\n\n"])("two columns under the title %j", async (title) => {
    expect((await read(`${title}skill;14,5\nbuff;0,1`)).slice(-2)).toEqual([
      ["skill", 14.5],
      ["buff", 0.1],
    ]);
  });

  test("quoted text keeps its separators, quotes, spaces and line breaks", async () => {
    expect(await read('"a, ""b""\nc",1\n"d, ""e""",2')).toEqual([
      ['a, "b"\nc', 1],
      ['d, "e"', 2],
    ]);
  });

  test("Medieval's unit file, whose cells hold far more commas than its rows do tabs", async () => {
    const stats = `${"HEIGHT( 85 ), ".repeat(40)}\nMELEE_BONUS( 5 )`;
    const units = Array.from({ length: 300 }, (_, n) => [`Väring${n}`, "INFANTRY", 100, stats, ""]);
    const rows = [["Name", "Type", "Cost", 'Its "stats",\n\nlinked', ""], ["DATA START", "", "", "", ""], ...units];
    const field = (cell) => (/[,\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const text = rows.map((row) => row.map(field).join("\t")).join("\r\n");
    expect(await read(Buffer.from(text, "latin1"))).toEqual(rows);
  });

  test("one column of decimal commas is not split unasked", async () => {
    const text = "Critical\r\n0,5\r\n0,25\r\n1\r\n";
    await expect(read(text)).rejects.toThrow('"0,5" in row 2 may be one number or two columns');
    expect(await read(text, ",")).toEqual([["Critical"], [0.5], [0.25], [1]]);
    expect(await read("1,2\n3,4", ".")).toEqual([
      [1, 2],
      [3, 4],
    ]);
    expect(await read('Critical\n"0,5"')).toEqual([["Critical"], [0.5]]);
    expect(await read("x,y\n0,5")).toEqual([
      ["x", "y"],
      [0, 5],
    ]);
  });

  test("a quote left open names its row", () => expect(read('a,1\n"b,2\nc,3')).rejects.toThrow("Row 2"));
});

describe("encodings", () => {
  const text = "공격력,17373\n";
  const littleEndian = Buffer.from(`\ufeff${text}`, "utf16le");

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 LE", littleEndian],
    ["UTF-16 BE", Buffer.from(littleEndian).swap16()],
    ["UTF-16 with no mark", littleEndian.subarray(2)],
    // The bytes are from Python's "공격력".encode("cp949").
    ["Korean Windows", Buffer.concat([Buffer.from("b0f8b0ddb7c2", "hex"), Buffer.from(",17373")])],
  ])("%s", async (_, bytes) => expect(await read(bytes)).toEqual([["공격력", 17373]]));

  // Windows-1252 has ’ at 0x92 and £ at 0xA3. With the next letter, 0x92 is also a Korean syllable.
  test("Western Windows", async () => {
    expect(await read(Buffer.from("name,valour\r\nHarald\x92s guard,0", "latin1"))).toEqual([
      ["name", "valour"],
      ["Harald’s guard", 0],
    ]);
    expect(await read(Buffer.from("Café,£4.50", "latin1"))).toEqual([["Café", 4.5]]);
    expect(await read(Buffer.from("\x93Feudal Knights\x94,1", "latin1"))).toEqual([["“Feudal Knights”", 1]]);
  });

  test.each([
    ["among English ones", 5, 1],
    ["late in a long table", 30_000, 1],
    ["many times over", 0, 9000],
  ])("one Korean name %s", async (_, english, korean) => {
    // The bytes are from Python's "기사".encode("cp949").
    const text = "Feudal Knights\n".repeat(english) + "\xb1\xe2\xbb\xe7,1\n".repeat(korean);
    expect((await read(Buffer.from(text, "latin1"))).at(-1)).toEqual(["기사", 1]);
  });

  test("text may begin as a picture does", async () => expect(await read("BM,1")).toEqual([["BM", 1]]));

  test("what is not text is refused rather than garbled", async () => {
    await expect(read(Buffer.from("89504e470d0a1a0a0000000d", "hex"))).rejects.toThrow("not text");
    await expect(read("name,Big\0One\nattack,15\n")).rejects.toThrow("NUL");
  });
});

describe("types", () => {
  test("numbers, percentages, truth values and errors are typed; the rest is text", async () => {
    expect(await read('1452%,"17,373",-2e3,$4.00,true,#N/A,=1+1,3-4,007,@x,600m')).toEqual([
      [14.52, 17373, -2000, 4, true, { type: "Error", basicValue: "#N/A" }, "=1+1", "3-4", "007", "@x", "600m"],
    ]);
    expect((await readTable(Buffer.from("80%,12.5%")))[0].map(({ format }) => format)).toEqual(["0%", "0.0###%"]);
  });

  test("the file's other numbers say what 17.373 means", async () => {
    expect(await read("17.373;1,452;0,5;1.968 ft;1.452%")).toEqual([[17373, 1.452, 0.5, "1968 ft", 14.52]]);
    expect(await read("17.373;1,452;0.5;1,968 ft")).toEqual([[17.373, 1452, 0.5, "1,968 ft"]]);
    expect(await read("17.373\t1.234.567")).toEqual([[17373, 1234567]]);
  });

  test("where nothing says, the user is asked", async () => {
    await expect(read("name;A\nattack;17.373")).rejects.toThrow(AmbiguousNumber);
    await expect(read("name;A\nattack;17.373")).rejects.toThrow('"17.373" in row 2');
    await expect(read("1.5\t2,5\t1,234")).rejects.toThrow(AmbiguousNumber);
    expect(await read("attack;17.373", ",")).toEqual([["attack", 17373]]);
    expect(await read("attack;17.373", ".")).toEqual([["attack", 17.373]]);
  });
});

test("a workbook of the old kind says so", () =>
  expect(read(Buffer.from("d0cf11e0a1b11ae1", "hex"))).rejects.toThrow(".xls"));

describe("limits", () => {
  test("bytes and cells", async () => {
    await expect(read(new Uint8Array(33 * 2 ** 20))).rejects.toThrow("32 MB");
    await expect(read(`${"1,".repeat(999)}1\n`.repeat(502))).rejects.toThrow("500,000 cells");
    await expect(read(" \n\n")).rejects.toThrow("no values");
  });
});

test("whatever the bytes, the result is rows or a message in both languages", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."a1.,;\t\"' \n=%") }).map((text) => Buffer.from(text));
  return fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), typed), async (bytes) => {
      const result = await readTable(bytes).catch((thrown) => thrown);
      if (result instanceof Failure) expect(result.text.ko).toMatch(/[가-힣]/);
      else expect(result.length).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});

describe("exported CSV", () => {
  test("marks text that a spreadsheet would calculate or retype, and nothing else", () => {
    const row = ["=1+1", "3-4", "@x", "1e5", "Mar 3", "3월 4일", "true", "Build 1", "극대화", -3, 0.1, true, "a,b"];
    expect(writeCsv([row])).toBe(
      `\ufeff'=1+1,'3-4,'@x,'1e5,'Mar 3,'3월 4일,'true,Build 1,극대화,-3,0.1,TRUE,"a,b"\r\n`,
    );
  });

  test("opens again as the same values", () => {
    const text = fc.string({ unit: fc.constantFrom(..."aE가15.,;|\"'=-%$ \n") }).map((value) => value.trim());
    const number = fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((value) => value + 0);
    const cell = fc.oneof(text, number, fc.boolean(), fc.constant({ type: "Error", basicValue: "#N/A" }));
    const rows = fc.array(fc.tuple(fc.constant("label"), cell, cell), { minLength: 1 });
    return fc.assert(
      fc.asyncProperty(rows, async (table) => expect(await read(writeCsv(table))).toEqual(table)),
      { numRuns: 200 },
    );
  });
});

test("a file's sheet gets a legal name that is not taken", () => {
  expect(tableSheet("a/b [1]", [], []).name).toBe("a b  1");
  expect(tableSheet("Builds", [], ["builds", "BUILDS 2"]).name).toBe("Builds 3");
  expect(tableSheet("x".repeat(99), [], []).name.length).toBeLessThanOrEqual(31);
  expect(tableSheet("'Bob's builds'", [], []).name).toBe("Bob's builds");
  expect(tableSheet("?", [], []).name).toBe("Table");
});
