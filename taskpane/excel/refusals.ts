import { CellError, resultOf, type Wording } from "../../src/cells";
import type { GameModel } from "../contract/model";
import { messageOf } from "../messages";

export interface CellCall {
  game: string;
  /** After the prefix. */
  name: string;
  args: unknown[];
  /** The cell of the result that is asked about. Without it, any. */
  at?: { row: number; column: number };
}

/** Calculates a cell's call again, for the message that Excel keeps to itself. */
export async function refusalOf({ game, name, args, at }: CellCall): Promise<Wording | undefined> {
  const { MODEL } = (await import(`../games/${game}/model.ts`)) as { MODEL: GameModel };
  const { cells } = resultOf(MODEL.formulas[name]!, args);
  const error = (at ? [cells[at.row]?.[at.column]] : cells.flat()).find((cell) => cell instanceof CellError);
  return error && messageOf(error);
}
