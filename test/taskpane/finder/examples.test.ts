import { loadFunctions } from "../../../scripts/built-functions";
import { DIST } from "../../../scripts/project";
import { readExamples } from "../../../scripts/reference/examples";
import { exampleSections } from "../../../taskpane/finder/examples";
import { Calculation } from "../../../taskpane/workbook/calculate";
import { layOut } from "../../../taskpane/workbook/layout";
import { helpIn, MODELS } from "./support";

const { call } = loadFunctions(DIST);
const gameOf = (name) => MODELS.find(({ prefix }) => name.startsWith(`${prefix}.`));
const figures = (cells) => cells.flat().filter((cell) => typeof cell === "number");

// The finder lays a table out anew, which must not change what it says.
test.each(helpIn("en").map(({ name }) => name))("the example of %s gives the reference's figures", (name) => {
  for (const language of ["en", "ko"]) {
    const [{ results, refusal }] = new Calculation(exampleSections(gameOf(name), name, language), language).sections;
    const printed = call(name, readExamples(gameOf(name).id, language).examples.get(name).args);
    expect(refusal).toBeUndefined();
    expect(figures(results[0].cells)).toEqual(figures(printed).map((figure) => expect.closeTo(figure, 5)));
  }
});

/** What the example writes, by address. */
function written(name) {
  const pages = [{ stacks: [exampleSections(gameOf(name), name, "en")] }];
  const [{ blocks }] = layOut(pages, gameOf(name), "en", { name }).sheets;
  const entries = blocks.flatMap(({ row, column, cells }) =>
    cells.flatMap((line, down) =>
      line.map((cell, across) => [
        `${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[column + across]}${row + down + 1}`,
        cell.formula ?? cell.value,
      ]),
    ),
  );
  return Object.fromEntries(entries);
}

test.each(["ELS.KILLPROB", "ELS.HITS", "ELS.CLEARPROB"])(
  "in %s each figure stands under its own build's name",
  (name) => {
    expect(written(name)).toMatchObject({
      B1: '=INDEX(A4:C4&"",1,SEQUENCE(1,COLUMNS(A4:C4)-1,2))',
      C1: undefined,
      A2: name,
      B2: expect.stringContaining(`=${name}(A4:C`),
      A4: "Name",
    });
  },
);

test("a single answer stands in the selected cell", () => {
  expect(written("ELS.CROSSOVER")).toMatchObject({ A1: expect.stringContaining("=ELS.CROSSOVER(A3:C"), A3: "Name" });
});
