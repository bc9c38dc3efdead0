import { Failure, type Wording } from "../../src/cells";
import type { BoundArea, FormTable, GameModel, Inputs, Workbook } from "../contract";
import { messageOf } from "../messages";
import type { Editor } from "../state/editor";
import { type FollowedRange, type Following, isInUse } from "../state/following";
import { inUse, withSettings } from "../state/inputs";
import { addressOf } from "./areas";
import type { Layout } from "./layout";
import { followedRecords, followedText, readSelected, withSelected } from "./selection";

/** What was last read of a following's cells. */
export interface Reading {
  /** Where its tables lie. A created sheet's settings count too, so that the first area is on its first sheet. */
  areas: BoundArea[];
  /** Puts the values into the form. With any problem it changes nothing, so that no answer mixes old and new. */
  applyTo(inputs: Inputs): Inputs;
  problem?: Wording;
  /** Its sheet's results wait for F9, and the pane's do not. */
  isManual: boolean;
}

export async function readBound(workbook: Workbook, binding: string): Promise<{ area: BoundArea; cells: unknown[][] }> {
  const area = await workbook.boundArea(binding);
  if (area) return { area, cells: await workbook.read(area) };
  throw new Failure({
    en: "Those cells, or their sheet, have been deleted. Undo that in the sheet, or select other cells.",
    ko: "그 셀이나 시트가 삭제되었습니다. 시트에서 삭제를 되돌리거나 다른 셀을 선택하세요.",
  });
}

export async function readFollowed(
  workbook: Workbook,
  game: GameModel,
  { ranges, isSheet }: Following,
): Promise<Reading> {
  const areas: BoundArea[] = [];
  async function changeFor({ kind, key, binding }: FollowedRange, index: number): Promise<Reading["applyTo"]> {
    const { area, cells } = await readBound(workbook, binding);
    if (isSheet || kind === "table") areas[index] = area;
    if (kind === "setting") {
      const setting = Object.values(game.settings).find((other) => other.key === key)!;
      const text = followedText(setting, cells[0]?.[0]);
      return (inputs) => withSettings(inputs, { [key]: text });
    }
    const table = game.tables.find((other) => other.key === key)!;
    const records = followedRecords(table, cells);
    if (isSheet && records.length < table.least) throw tooFew(table);
    return (inputs) => withSelected(inputs, { table, records });
  }

  const outcomes = await Promise.allSettled(ranges.map(changeFor));
  const refused = outcomes.find((outcome) => outcome.status === "rejected");
  const changes = refused ? [] : outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []));
  return {
    areas: areas.filter(Boolean),
    applyTo: (inputs) => changes.reduce((changed, change) => change(changed), inputs),
    problem: refused && messageOf(refused.reason),
    isManual: isSheet && (await workbook.isCalculationManual?.().catch(() => false)) === true,
  };
}

function tooFew({ title, least }: FormTable): Failure {
  return new Failure({
    en: `"${title.en}" needs at least ${least}. Put back the one that was removed.`,
    ko: `"${title.ko}" 표에는 적어도 ${least}개가 있어야 합니다. 지운 것을 되돌리세요.`,
  });
}

/** Marks the inputs of a sheet that has just been created. */
export async function sheetFollowing(workbook: Workbook, sheetIds: string[], { inputs }: Layout): Promise<Following> {
  const ranges: FollowedRange[] = [];
  for (const { area, sheet, ...target } of inputs)
    ranges.push({ ...target, binding: await workbook.bind({ ...area, sheetId: sheetIds[sheet]! }) });
  return { ranges, isSheet: true };
}

/** Reads the selected table into the form, follows it from then on, and gives its address. */
export async function followSelection(workbook: Workbook, editor: Editor): Promise<string> {
  const { game } = editor;
  const area = await workbook.selection();
  // The tables in use come first, and so win where the labels fit several.
  const tables = [...new Set([...inUse(game.tables, editor.inputs), ...game.tables])];
  const selected = readSelected(tables, await workbook.read(area));
  const { table } = selected;
  const show = (inputs: Inputs): Inputs => game.showing?.(inputs, table) ?? inputs;
  const showing = show(editor.inputs);

  // On a created sheet the other inputs go with the table, even after the pane and that sheet have parted.
  const earlier = editor.state.followings?.find((some) => isInUse(some, game, showing));
  const own = earlier?.ranges.find(({ kind, key }) => kind === "table" && key === table.key);
  const isSameSheet = own !== undefined && (await workbook.boundArea(own.binding))?.sheetId === area.sheetId;
  const keepsOthers = earlier?.isSheet ? isSameSheet : !earlier?.hasParted;
  const others = earlier?.ranges.filter((range) => keepsOthers && range !== own) ?? [];
  const binding = await workbook.bind(area);

  editor.replace((inputs) => withSelected(show(inputs), selected));
  // The sheet's formulas need not read the cells that were selected, so the pane no longer claims to match it.
  editor.follow({ ranges: [{ kind: "table", key: table.key, binding }, ...others], isSheet: false });
  return addressOf(area);
}
