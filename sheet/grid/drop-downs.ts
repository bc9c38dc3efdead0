import {
  DataValidationRenderMode,
  DataValidationType,
  generateRandomId,
  type IDataValidationRule,
  Rectangle,
} from "@univerjs/core";
import { AddDataValidationMutation, RemoveDataValidationMutation } from "@univerjs/data-validation";
import { serializeListOptions } from "@univerjs/sheets";
import type { FWorksheet } from "@univerjs/sheets/facade";
import type { Area, Block } from "../../taskpane/contract";
import { cellsIn } from "../../taskpane/workbook/areas";
import { addToLastStep } from "./patches/last-step";
import { rangeOf } from "./ranges";

export interface DropDown {
  areas: Area[];
  choices: readonly string[];
}

/** One for each different list among the cells. */
export function listsIn(blocks: Block[]): DropDown[] {
  const lists = new Map<string, DropDown>();
  for (const { cell, ...area } of cellsIn(blocks)) {
    if (!cell.choices?.length) continue;
    const key = JSON.stringify(cell.choices);
    if (!lists.has(key)) lists.set(key, { areas: [], choices: cell.choices });
    lists.get(key)!.areas.push(area);
  }
  return [...lists.values()];
}

/** Adds the lists to cells that were just written, in the same step of Undo. */
export function addDropDowns(sheet: FWorksheet, lists: DropDown[]): void {
  const target = { unitId: sheet.getWorkbook().getUnitId(), subUnitId: sheet.getSheetId() };
  for (const { areas, choices } of lists) {
    const rule: IDataValidationRule = {
      uid: generateRandomId(),
      type: DataValidationType.LIST,
      ranges: Rectangle.mergeRanges(areas.map(rangeOf)),
      formula1: serializeListOptions([...choices]),
      renderMode: DataValidationRenderMode.ARROW,
      allowBlank: true,
      // The list only suggests: the functions also take short forms and the other language.
      showErrorMessage: false,
    };
    addToLastStep(
      sheet.getInject(),
      [{ id: AddDataValidationMutation.id, params: { ...target, rule } }],
      [{ id: RemoveDataValidationMutation.id, params: { ...target, ruleId: rule.uid } }],
    );
  }
}
