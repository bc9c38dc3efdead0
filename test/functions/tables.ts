import { GAMES } from "../../scripts/project";

/** Every kind of table that a game declares in its fields.ts. */
export const TABLE_KINDS = GAMES.flatMap((game) =>
  Object.values(jest.requireActual(`../../src/${game}/fields`)),
).filter((declared) => declared.argument && declared.fields);
