import { badInput, type Field, type Language, type Plain } from "../../src/cells";
import { shortNames, tableOf } from "../forms/tables";
import { cellOf, faultOf, typedOf } from "../forms/typed";
import type { Game, GameTable } from "../games/game";
import { type Say, sayIn } from "../language";
import { formatIn, shown } from "../number-formats";
import { type FormRecord, type Inputs, recordsIn, textOf } from "../state/inputs";
import type { Question, Shown, ShownError } from "./call";

export type Ask = (question: Question) => Promise<Shown[][]>;

/** A row of a report, by English header. */
export type Row = Readonly<Record<string, Shown | undefined>>;

export function isError(cell: Shown | undefined): cell is ShownError {
  return typeof cell === "object";
}

/** A cell's number. Anything else is NaN, which shows as a dash and leaves a gap in a chart. */
export function figure(cell: Shown | undefined): number {
  return typeof cell === "number" ? cell : NaN;
}

/** One state of a game's form, and the means to ask formulas about it. A refusal is thrown as a CellError. */
export class Asking {
  readonly say: Say;

  constructor(
    readonly game: Game,
    readonly inputs: Inputs,
    readonly language: Language,
    private readonly ask: Ask,
  ) {
    this.say = sayIn(language);
  }

  records(key: string): readonly FormRecord[] {
    return recordsIn(this.inputs, key);
  }

  names(key: string): string[] {
    return shortNames(this.tableAt(key), this.records(key), this.language);
  }

  /** Each record with the name that it is shown by, so that it keeps that name in any table. */
  named(key: string): FormRecord[] {
    const names = this.names(key);
    return this.records(key).map((record, index) => ({ ...record, name: names[index] ?? "" }));
  }

  /** With English labels, for a report whose rows are read by header. Null (omitted) without records. */
  table(key: string, records: readonly FormRecord[] = this.named(key)): Plain[][] | null {
    return records.length === 0 ? null : tableOf(this.tableAt(key), records, "en");
  }

  /** With labels in the pane's language, for a report that is shown as it is. */
  localTable(key: string, records: readonly FormRecord[] = this.named(key)): Plain[][] | null {
    return records.length === 0 ? null : tableOf(this.tableAt(key), records, this.language);
  }

  hasSetting(key: string): boolean {
    return faultOf(this.settingField(key), textOf(this.inputs.settings, key)) === undefined;
  }

  /** A setting as a cell. A blank one is its default, or 0. */
  setting(key: string): Plain {
    const field = this.settingField(key);
    const fallback = "default" in field ? typedOf(field, field.default) : "0";
    if (this.hasSetting(key)) return cellOf(field, textOf(this.inputs.settings, key)) || cellOf(field, fallback);
    const { en, ko } = field.label;
    throw badInput(`Give a valid "${en}" to see the answer.`, `"${ko}" 값을 올바르게 입력하면 답이 나옵니다.`);
  }

  /** The result as it stands, errors included. */
  cells(formula: string, ...args: unknown[]): Promise<Shown[][]> {
    return this.ask({ formula, args, language: this.language });
  }

  /** The result of a call whose input must be good. It may still hold #N/A. */
  async grid(formula: string, ...args: unknown[]): Promise<Shown[][]> {
    const grid = await this.cells(formula, ...args);
    const refusal = refusalIn(grid);
    if (refusal) throw badInput(refusal.message, refusal.message);
    return grid;
  }

  async figures(formula: string, ...args: unknown[]): Promise<number[]> {
    return (await this.grid(formula, ...args)).flat().map(figure);
  }

  async rows(formula: string, ...args: unknown[]): Promise<Row[]> {
    const [headers = [], ...rows] = await this.grid(formula, ...args);
    return rows.map((row) => Object.fromEntries(headers.map((header, column) => [header, row[column]])));
  }

  /** A report as text, in the formats that a sheet would give it. */
  async shownReport(formula: string, ...args: unknown[]): Promise<string[][]> {
    return this.shownGrid(formula, await this.grid(formula, ...args));
  }

  /** The same, of a result that is already at hand. */
  shownGrid(formula: string, grid: Shown[][]): string[][] {
    const formats = this.game.formats[formula];
    return grid.map((row) => row.map((cell, column) => shown(cell, formatIn(formats, row, column))));
  }

  tableAt(key: string): GameTable {
    const table = this.game.tables[key];
    if (!table) throw new Error(`There is no table ${key}.`);
    return table;
  }

  private settingField(key: string): Field {
    const setting = this.game.settings[key];
    if (!setting) throw new Error(`There is no setting ${key}.`);
    return setting.field;
  }
}

export function refusalIn(grid: Shown[][]): ShownError | undefined {
  return grid.flat().find((cell): cell is ShownError => isError(cell) && cell.error !== "#N/A");
}
