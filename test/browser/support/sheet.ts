import { eventually } from "./browser";

/**
 * Opens the embedded sheet and waits until it can be typed in; on a phone, only for the page. Options: `language`
 * (?lang=), `hash`, `path`, `context` (for a second tab in the same window), and those of `site.newContext`.
 */
export async function openSheet(site, options: Record<string, unknown> = {}) {
  const { language, hash = "", path = "", context, ...window } = options;
  const page = await (context ?? (await site.newContext(window))).newPage();
  await page.goto(`${site.url}${path}${language ? `?lang=${language}` : ""}${hash}`);
  await sheetReady(page);
  return page;
}

/**
 * Opening the page costs five seconds of CPU. The function that this returns opens it once, and gives each test that
 * calls it the same page, as the last test left it.
 */
export function sharedSheet(site, options = {}) {
  let opening;
  return async () => {
    const page = await (opening ??= openSheet(site, options));
    site.kept.add(page.context());
    return page;
  };
}

export async function reloadSheet(page) {
  await page.reload();
  await sheetReady(page);
}

async function sheetReady(page) {
  await page.locator("#controls header").waitFor();
  // A phone loads the grid only when it is shown.
  if (page.viewportSize().width >= 760) await gridReady(page);
}

export async function gridReady(page) {
  await eventually(async () => {
    const isSteady = () =>
      theorycraft.univer.getCurrentLifecycleStage() === theorycraft.univer.Enum.LifecycleStages.Steady;
    expect(await page.evaluate(isSteady)).toBe(true);
  }, 120_000);
}

/** Selects a cell or a range of the sheet in view through the name box, and leaves the keyboard in the grid. */
export async function selectRange(page, address) {
  await gridReady(page);
  const nameBox = page.locator('#grid [data-u-comp="defined-name"] input');
  await nameBox.fill(address);
  await nameBox.press("Enter");
  const selected = () => theorycraft.univer.getActiveWorkbook().getActiveRange()?.getA1Notation();
  await eventually(async () => expect(await page.evaluate(selected)).toBe(address));
}

/** Enters text in a cell. Univer's editor takes 45 ms for each key, so all but the first arrive in one go. */
export async function typeInCell(page, address, text) {
  await selectRange(page, address);
  await page.keyboard.type(text[0]);
  if (text.length > 1) await page.keyboard.insertText(text.slice(1));
  await typeAndLeave(page, "", "Enter");
}

/** Types into the selected cell, key by key, and leaves it with `key`. */
export async function typeAndLeave(page, text, key) {
  const isEditing = () => page.evaluate(() => theorycraft.univer.getActiveWorkbook().isCellEditing());
  await page.keyboard.type(text);
  await page.keyboard.press(key);
  await eventually(async () => expect(await isEditing()).toBe(false));
}

/**
 * A range's values as they are now, on the sheet in view or the named one: "" for a blank, and its code for an error.
 * Rows and columns past the last used cell are left off. Wrap it in `eventually` while formulas calculate.
 */
export function readCells(page, address, sheetName?) {
  return page.evaluate(
    async ([address, name]) => {
      const book = theorycraft.univer.getActiveWorkbook();
      const sheet = name ? book.getSheetByName(name) : book.getActiveSheet();
      const range = sheet.getRange(address);
      const size = { rows: range.getHeight(), columns: range.getWidth() };
      const area = { sheetId: sheet.getSheetId(), row: range.getRow(), column: range.getColumn(), ...size };
      return (await theorycraft.workbook.read(area)).map((row) => row.map((cell) => cell.basicValue ?? cell));
    },
    [address, sheetName],
  );
}

export async function readCell(page, address, sheetName?) {
  return (await readCells(page, address, sheetName))[0]?.[0] ?? "";
}

/** A range of the sheet in view as the grid shows it, number formats applied. */
export function shownCells(page, address) {
  return page.evaluate(
    (range) => theorycraft.univer.getActiveWorkbook().getActiveSheet().getRange(range).getDisplayValues(),
    address,
  );
}

export function sheetNames(page) {
  return page.evaluate(() => theorycraft.workbook.sheetNames());
}

export function activeSheetName(page) {
  return page.evaluate(() => theorycraft.univer.getActiveWorkbook().getActiveSheet().getSheetName());
}

/** The error message shown for the selected cell, or "". */
export function cellMessage(page) {
  return page.locator("#cell-message").innerText();
}

/** Adds an empty sheet with the + button, and shows it. */
export async function addSheet(page) {
  const before = await activeSheetName(page);
  await page.locator('#grid [data-u-comp="sheet-bar-append-button"]').first().click();
  await eventually(async () => expect(await activeSheetName(page)).not.toBe(before));
}

/** Copies a range with Ctrl+C, and pastes it with `keys`. */
export async function copyAndPaste(page, from, to, keys = "Control+v") {
  await selectRange(page, from);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("Control+c");
  await eventually(async () => expect(await page.evaluate(() => navigator.clipboard.readText())).not.toBe(""));
  await selectRange(page, to);
  await page.keyboard.press(keys);
}

/** Adds a sheet with these rows from A1: cells of a `SheetPlan`, or bare values and formulas. */
export function addFilledSheet(page, rows, name = "Mine") {
  const cellOf = (item) => {
    if (typeof item === "object") return item;
    return String(item).startsWith("=") ? { formula: item } : { value: item };
  };
  const blocks = [{ row: 0, column: 0, cells: rows.map((line) => line.map(cellOf)) }];
  const plan = { name, blocks, columnWidths: [], charts: [] };
  return page.evaluate((plan) => theorycraft.workbook.addSheets([plan]), plan);
}

/** Where a cell that is in view lies on the page. */
async function cellBox(page, address) {
  const canvas = await page.locator('#grid canvas[id^="univer-sheet-main-canvas"]').boundingBox();
  const { left, top, width, height } = await page.evaluate((address) => {
    const { left, top, width, height } = theorycraft.univer
      .getActiveWorkbook()
      .getActiveSheet()
      .getRange(address)
      .getCellRect();
    return { left, top, width, height };
  }, address);
  return { x: canvas.x + left, y: canvas.y + top, width, height };
}

/** Clicks the middle of a cell that is in view, or near its right edge, where its filter button or arrow is. */
export async function clickCell(page, address, { atEdge = false, button = "left" } = {}) {
  const { x, y, width, height } = await cellBox(page, address);
  await page.mouse.click(x + (atEdge ? width - 9 : width / 2), y + height / 2, { button });
}

/** Drags a cell's fill handle to another cell. */
export async function fillByDragging(page, from, to) {
  await selectRange(page, from);
  const [start, end] = [await cellBox(page, from), await cellBox(page, to)];
  await page.mouse.move(start.x + start.width - 1, start.y + start.height - 1);
  await page.mouse.down();
  await page.mouse.move(end.x + end.width - 9, end.y + end.height / 2, { steps: 3 });
  await page.mouse.up();
}

/** Pastes text that another program has copied. */
export async function pasteText(page, address, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await selectRange(page, address);
  await page.keyboard.press("Control+v");
}

/** Waits until a range of the sheet in view shows `rows`. */
export function expectShown(page, address, rows) {
  return eventually(async () => expect(await shownCells(page, address)).toEqual(rows));
}

/** Chooses a command from the page's File menu. */
export async function chooseFromFileMenu(page, name) {
  await page.locator("#controls [aria-haspopup=menu]").click();
  await page.getByRole("menuitem", { name }).click();
}

/** Opens a file, as File > Open does once one is picked. */
export function openFile(page, name, content) {
  return page.locator("#open-file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** Waits until a cell of the sheet in view holds `expected`, a number to nine digits. */
export function expectCell(page, address, expected) {
  const matcher =
    typeof expected === "number" ? expect.closeTo(expected, 9 - Math.log10(Math.abs(expected) + 1)) : expected;
  return eventually(async () => expect({ [address]: await readCell(page, address) }).toEqual({ [address]: matcher }));
}
