import type { Language } from "../../src/cells";
import type { Area, FilledForm, GameModel, NamedArea, Page, Reference, Section, SheetPlan } from "../contract";
import type { FollowTarget } from "../state/following";
import { addressOf, cellsIn } from "./areas";
import { arrange } from "./arrange";
import { type Calculated, Calculation, labelsOf, type Located, spillAt, within } from "./calculate";
import { draw, written } from "./draw";
import { chartOf } from "./sheet-charts";
import { unusedSheetNames } from "./sheet-names";

export interface Layout {
  sheets: SheetPlan[];
  /** A line for each section that these inputs cannot fill. */
  leftOut: string[];
  /** Where the form's inputs have come to lie. `sheet` counts in `sheets`. */
  inputs: (FollowTarget & { sheet: number; area: Area })[];
}

export interface Placing {
  /** The first sheet's. It gets a number if it, or a name made from it, is taken. */
  name: string;
  takenNames?: readonly string[];
  corner?: { row: number; column: number };
}

export function pagesOf(game: GameModel, form: FilledForm): Page[] {
  return game.sheet(form).filter((page) => page !== false);
}

/** What Create sheet writes. */
export function layOutSheets(game: GameModel, form: FilledForm, takenNames: readonly string[] = []): Layout {
  return layOut(pagesOf(game, form), game, form.language, {
    name: game.sheetName(form.inputs)[form.language],
    takenNames,
  });
}

const sectionsIn = (stack: Page["stacks"][number]): Section[] => stack.filter((section) => section !== false);

export function calculatePages(pages: readonly Page[], language: Language): Calculation {
  const stacks = pages.flatMap((page) => page.stacks.map(sectionsIn));
  const open = stacks.flatMap((stack) => stack.filter(({ chart, refusal }) => !chart && !refusal).slice(-1));
  return new Calculation(stacks.flat(), language, new Set(open));
}

/** Gives every section a place on its page's sheet, and writes the formulas with real addresses. */
export function layOut(all: readonly Page[], game: GameModel, language: Language, placing: Placing): Layout {
  const calculation = calculatePages(all, language);
  const isKept = ({ refusal, size, chart }: Calculated): boolean => !refusal && (size.rows > 0 || chart !== undefined);
  const pages = all.flatMap((page, index) => {
    const stacks = page.stacks
      .map((stack) => sectionsIn(stack).map((section) => calculation.of(section)))
      .map((stack) => stack.filter(isKept))
      .filter((stack) => stack.length > 0);
    if (stacks.length === 0 && index > 0) return [];
    const drawn = draw(stacks, calculation, game, page.title === undefined);
    return { page, ...arrange(page, drawn, language, placing.corner) };
  });
  const tabs = pages.map(({ page }) => page.tab);
  const names = unusedSheetNames(placing.name, tabs, placing.takenNames ?? []);
  const sheetOf = ({ section }: Located): number => pages.findIndex(({ bodies }) => bodies.has(section));

  function placeOf(located: Located): NamedArea {
    const sheet = sheetOf(located);
    return { ...within(pages[sheet]!.bodies.get(located.section)!, located.area), sheetName: names[sheet]! };
  }

  /** The reference as a formula on this sheet writes it. */
  function addressOn(sheet: number, reference: Reference): string {
    const located = calculation.locate(reference);
    if (!located) return "NA()";
    const hasInputs = [...pages[sheetOf(located)]!.bodies.keys()].some(({ follows }) => follows);
    const spill = hasInputs ? spillAt(located) : undefined;
    const place = placeOf({ ...located, area: spill ?? located.area });
    const address = addressOf(place, sheetOf(located) === sheet ? {} : place);
    if (spill) return fromCorner(located.area, spill, address);
    // HSTACK says this better, but Excel 2021 lacks it.
    return reference.withLabels ? `IF({1,0},${addressOn(sheet, labelsOf(reference))},${address})` : address;
  }

  const sheets = pages.map(({ page, drawings, bodies, ...sizes }, sheet): SheetPlan => {
    const blocks = drawings.map((drawing) => written(drawing, (reference) => addressOn(sheet, reference)));
    const charts = [...bodies].flatMap(([section, place]) => chartOf(section, place, calculation, placeOf));
    return { name: names[sheet]!, blocks, charts, ...sizes, hidesGridlines: page.title !== undefined };
  });
  return {
    sheets,
    leftOut: calculation.sections.flatMap(({ heading, refusal }) => (refusal ? `${heading} – ${refusal}` : [])),
    inputs: pages.flatMap(({ bodies }, sheet) =>
      [...bodies].flatMap(([section, body]) => inputsOf(section, body, sheet)),
    ),
  };
}

/** A line inserted in a table of inputs would move a plain address away from the results that spill beside it. */
function fromCorner(area: Area, spill: Area, address: string): string {
  const [row, column] = [area.row - spill.row + 1, area.column - spill.column + 1];
  const first = `INDEX(${address},${row},${column})`;
  if (area.rows * area.columns === 1) return first;
  const lastRow = row + area.rows > spill.rows ? `ROWS(${address})` : row + area.rows - 1;
  const lastColumn =
    area.columns > 1 && column + area.columns > spill.columns ? `COLUMNS(${address})` : column + area.columns - 1;
  return `${first}:INDEX(${address},${lastRow},${lastColumn})`;
}

function inputsOf({ follows, cells = [] }: Calculated, body: Area, sheet: number): Layout["inputs"] {
  if (follows) return [{ kind: "table", key: follows, area: body, sheet }];
  return cellsIn([{ ...body, cells }]).flatMap(({ cell, ...area }) =>
    cell.follows ? { kind: "setting", key: cell.follows, area, sheet } : [],
  );
}
