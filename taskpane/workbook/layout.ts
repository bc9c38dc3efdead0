import type { Language } from "../../src/cells";
import type {
  Area,
  FilledForm,
  GameModel,
  NamedArea,
  Page,
  Reference,
  Section,
  SheetCell,
  SheetPlan,
} from "../contract";
import type { FollowTarget } from "../state/following";
import { addressOf } from "./addresses";
import { arrange } from "./arrange";
import { type Calculated, Calculation, labelsOf, type Located, spillAt, within } from "./calculate";
import { draw, type Drawn } from "./draw";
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
  const name = typeof game.sheetName === "function" ? game.sheetName(form.inputs) : game.sheetName;
  return layOut(pagesOf(game, form), game, form.language, { name: name[form.language], takenNames });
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
    const kept = page.stacks.map((stack) =>
      sectionsIn(stack)
        .map((section) => calculation.of(section))
        .filter(isKept),
    );
    const stacks = kept.filter((stack) => stack.length > 0);
    if (stacks.length === 0 && index > 0) return [];
    const drawn = stacks.map((stack) =>
      stack.map((section) => ({
        section,
        drawings: draw(section, calculation, game, {
          isExample: page.title === undefined,
          isLastStack: stack === stacks.at(-1),
        }),
      })),
    );
    return { page, ...arrange(page, drawn, language, placing.corner) };
  });
  const tabs = pages.map(({ page }) => page.tab);
  const names = unusedSheetNames(placing.name, tabs, placing.takenNames ?? []);

  const besideInputs = new Set(
    pages.map(({ bodies }) => [...bodies.keys()]).flatMap((own) => (own.some(({ follows }) => follows) ? own : [])),
  );

  function placeOf({ section, area }: Located): NamedArea {
    const sheet = pages.findIndex(({ bodies }) => bodies.has(section));
    return { ...within(pages[sheet]!.bodies.get(section)!, area), sheetName: names[sheet]! };
  }

  const sheets = pages.map(({ page, drawings, bodies, ...sizes }, sheet): SheetPlan => {
    const name = names[sheet]!;
    function addressFor(reference: Reference): string {
      const located = calculation.locate(reference);
      if (!located) return "NA()";
      const address = (area: Area): string => {
        const place = placeOf({ ...located, area });
        return addressOf(place, place.sheetName === name ? {} : place);
      };
      const spill = spillAt(located.section, located.area.row, located.area.column);
      if (spill && besideInputs.has(located.section)) return fromCorner(located.area, spill, address(spill));
      const plain = address(located.area);
      // HSTACK says this better, but Excel 2021 lacks it.
      return reference.withLabels ? `IF({1,0},${addressFor(labelsOf(reference))},${plain})` : plain;
    }
    const written = ({ formulaOf, value, formula, format, style, align, span, choices }: Drawn): SheetCell => ({
      ...(formulaOf ? { formula: `=${formulaOf(addressFor)}` } : { value, formula }),
      ...{ format, style, align, span, choices },
    });
    const blocks = drawings.map((drawing) => ({ ...drawing, cells: drawing.cells.map((line) => line.map(written)) }));
    const charts = [...bodies].flatMap(([section, place]) =>
      section.chart ? chartOf(section, place, calculation, placeOf) : [],
    );
    return { name, blocks, charts, ...sizes, hidesGridlines: page.title !== undefined };
  });
  return {
    sheets,
    leftOut: calculation.sections.flatMap(({ heading, refusal }) => (refusal ? `${heading} – ${refusal}` : [])),
    inputs: pages.flatMap(({ bodies }, sheet) =>
      [...bodies].flatMap(([section, body]) => inputsOf(section, body).map((input) => ({ ...input, sheet }))),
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

function inputsOf({ follows, cells = [] }: Calculated, body: Area): (FollowTarget & { area: Area })[] {
  if (follows) return [{ kind: "table", key: follows, area: body }];
  return cells.flatMap((line, row) =>
    line.flatMap(({ follows: key }, column) =>
      key ? { kind: "setting" as const, key, area: within(body, { row, column, rows: 1, columns: 1 }) } : [],
    ),
  );
}
