import { packWorkbook, unpackWorkbook } from "../../../sheet/files/saved-workbook";
import { testSheet } from "../test-sheet";

// What arrives and what comes back follow Microsoft's documentation of custom functions.
const error = (basicValue) => ({ type: "Error", basicValue });

async function seenBy(formula, inputs = [[1]]) {
  const { put, get } = await testSheet();
  await put("A1", inputs);
  await put("J1", [[formula]]);
  return JSON.parse(get("J1")[0][0]);
}

describe("arguments", () => {
  test("an omitted one is null, at the end or in the middle", async () => {
    expect(await seenBy("=T.SEEN(7)")).toEqual([[[7]], null, null]);
    expect(await seenBy("=t.seen(7,,50%)")).toEqual([[[7]], null, [[0.5]]]);
    expect(await seenBy("=T.SEEN(7, ,)")).toEqual([[[7]], null, null]);
  });

  test("a blank cell is not an omitted argument", async () => {
    expect(await seenBy('=T.SEEN(1,B5,"")')).toEqual([[[1]], [[""]], [[""]]]);
    expect(await seenBy("=T.SEEN(1,INDEX(B5:B6,1))")).toEqual([[[1]], [[""]], null]);
  });

  test("a range keeps its shape, blanks, text, truth values and errors", async () => {
    const [range] = await seenBy("=T.SEEN(A1:C2)", [
      [0.1, "", "1-2"],
      [false, "=1/0", "12"],
    ]);
    expect(range).toEqual([
      [0.1, "", "1-2"],
      [false, { code: "#DIV/0!", message: "" }, "12"],
    ]);
  });

  test("an array constant keeps the commas, semicolons and quotes inside its text", async () => {
    const [constant, numbers] = await seenBy('=T.SEEN({"Spearmen, hold",-2.5,TRUE;"a;""b""",50%,"3"},{1,2;3,4})');
    expect(constant).toEqual([
      ["Spearmen, hold", -2.5, true],
      ['a;"b"', 0.5, "3"],
    ]);
    expect(numbers).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  test("too few or too many get the signature", async () => {
    const { put, note } = await testSheet();
    await put("A1", [["=T.SEEN()", "=T.SEEN(1,2,3,4)"]]);
    expect(note("A1").message).toBe("Too few arguments. Write T.SEEN(first, [second], [third]).");
    expect(note("B1").message).toMatch(/^Too many/);
  });
});

describe("results", () => {
  test("text stays text, and numbers keep every digit, inside a spill too", async () => {
    const { put, get } = await testSheet();
    const row = ["1-2", "007", "TRUE", "#N/A", "=1+1", "{1,2}", 0.1234567890123456, true];
    await put("A1", [row.map((value) => ({ value }))]);
    await put("A2", [["=T.ECHO(A1:H1)"]]);
    expect(get("A2:H2")).toEqual([row]);
  });

  test("a spill grows and shrinks, and other formulas see it", async () => {
    const { put, get } = await testSheet();
    await put("A1", [[4, "=T.COUNT(A1)", "=SUM(B1:B9)"]]);
    expect(get("C1")).toEqual([[10]]);
    await put("A1", [[2]]);
    expect(get("B1:C9")).toEqual([
      [1, 3],
      [2, ""],
    ]);
    await put("A1", [[1]]);
    expect(get("B1:C9")).toEqual([[1, 1]]);
  });

  test("a blocked spill says so, overwrites nothing, and comes back when there is room", async () => {
    const { put, get, note, sheet, calculate } = await testSheet();
    await put("A1", [["=T.COUNT(3)"], [{ format: "0.0" }], ["mine"]]);
    expect(get("A1:A3")).toEqual([[error("#SPILL!")], [""], ["mine"]]);
    expect(note("A1").message).toMatch(/empty cells/);
    await calculate(() => sheet().getRange("A3").setValue({ v: null }));
    expect(get("A1:A3")).toEqual([[1], [2], [3]]);
  });

  test("a function that crashes spoils only its own cell", async () => {
    const { put, get } = await testSheet();
    await put("A1", [["=T.CRASH(1)", "=T.HALF(8)"]]);
    expect(get("A1:B1")).toEqual([[error("#VALUE!"), 4]]);
  });
});

describe("error messages", () => {
  test("each cell of a spill has its own, which follows it when rows move and after reopening", async () => {
    const first = await testSheet();
    await first.put("A1", [["x", "=T.HALF(A1:A3)", '=T.REFUSE("never")'], [4], ["y"]]);
    await first.calculate(() => first.sheet().insertRowBefore(0));
    const second = await testSheet(unpackWorkbook(packWorkbook(first.spreadsheet.save())));
    for (const { note } of [first, second]) {
      expect(["B2", "B3", "B4", "C2"].map((address) => note(address))).toEqual([
        { code: "#VALUE!", message: "x is no number" },
        undefined,
        { code: "#VALUE!", message: "y is no number" },
        { code: "#N/A", message: "never" },
      ]);
    }
  });

  test("an old one is never shown for a new error", async () => {
    const { put, note } = await testSheet();
    await put("A1", [['=T.HALF("x")']]);
    await put("A1", [['="x"+1']]);
    expect(note("A1")).toEqual({
      code: "#VALUE!",
      message: "Check the formula's arguments and the cells that it uses.",
    });
  });

  test("IFERROR catches ours", async () => {
    const { put, get } = await testSheet();
    await put("A1", [['=IFERROR(T.REFUSE("no"),5)', '=ISNA(T.REFUSE("no"))']]);
    expect(get("A1:B1")).toEqual([[5, true]]);
  });
});
