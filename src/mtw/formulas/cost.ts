import { CellError, type Figure, type Formula, perRecord, subjectOf, valueFormula } from "../../cells";
import { priceOf } from "../rules/prices";
import { describedSoldier } from "./descriptions";
import { descriptionsField } from "./roster";
import { type NamedSoldier, SOLDIER_TABLES, unknownFigure } from "./soldier";
import { readUnits } from "./unit-list";

/** The whole unit's price, with its upgrades. */
export function costOf(member: NamedSoldier | CellError): Figure {
  return member instanceof CellError ? member : (unknownFigure(member, "cost") ?? priceOf(member.soldier));
}

export const COST: Formula = (soldiers, units) => {
  const list = readUnits(units);
  const table = SOLDIER_TABLES.readIfTable(soldiers);
  if (table) return perRecord(table, [], [], (recruit) => costOf(list.enlist(recruit)), { format: "whole" });
  const field = descriptionsField(soldiers, "soldiers");
  const subject = subjectOf(field);
  return valueFormula([field], (text) => text && costOf(describedSoldier(text, subject, list)), "whole")(soldiers);
};
