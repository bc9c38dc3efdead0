import { GAMES } from "../../scripts/project";
import { readExamples } from "../../scripts/reference/examples";
import { resultOf } from "../../src/cells";

// Every reader of an argument asks for its field's name, which shows the fields that a formula reads.
const mockAsked = [];
jest.mock("../../src/cells/fields", () => {
  const actual = jest.requireActual("../../src/cells/fields");
  function argumentName(field) {
    mockAsked.push([actual.argumentName(field), field]);
    return actual.argumentName(field);
  }
  return { ...actual, argumentName };
});

const CALLS = new Map(
  GAMES.flatMap((game) =>
    Array.from(readExamples(game, "en").examples, ([id, { args }]) => {
      const formula = jest.requireActual(`../../src/${game}/formulas`)[id.split(".")[1]];
      return [id, () => resultOf(formula, args)];
    }),
  ),
);

/** The fields of a function's arguments, by their names. Tables have none. */
export function argumentFields(id) {
  mockAsked.length = 0;
  CALLS.get(id)();
  return new Map(mockAsked);
}
