import { GAMES } from "../../taskpane/games";

// Workers need a browser. What they calculate is the same.
jest.mock("../../taskpane/shell/worker/ask", () => ({}));
jest.mock("../../taskpane/games/rct/save/read-save", () => ({}));

export { GAMES };
export const [ELSWORD, MEDIEVAL, ROLLERCOASTER] = GAMES;

export const tableOf = (game, key) => game.tables.find((table) => table.key === key);
