import * as RCT from "../../src/rct/formulas";
import { run } from "../support/formulas";
// What Create sheet wrote in the first release, for two plans that each have every fault that ADVICE knows.
import CELLS from "./released-sheet.json";

const addressOf = (row, column) => String.fromCharCode(column) + row;
const placeOf = (address) => [Number(address.slice(1)), address.charCodeAt(0)];

function range(reference) {
  const [[top, left], [bottom, right] = [top, left]] = reference.split(":").map(placeOf);
  return Array.from({ length: bottom - top + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, column) => CELLS[addressOf(top + row, left + column)] ?? ""),
  );
}

const calls = Object.entries(CELLS).flatMap(([address, content]) => {
  const [, name, args] = /^=RCT\.(\w+)\((.*)\)$/.exec(String(content)) ?? [];
  return name ? [[name, address, args.split(",")]] : [];
});

test.each(calls)("in a sheet that the first release created, %s still has room to spill", (name, corner, args) => {
  const [top, left] = placeOf(corner);
  const grid = run(RCT[name], args.map(range));
  expect(grid.flat().filter((cell) => cell.error)).toEqual([]);
  const covered = grid.flatMap((line, row) => line.map((_, column) => addressOf(top + row, left + column)));
  expect(covered.filter((address) => address in CELLS)).toEqual([corner]);
});
