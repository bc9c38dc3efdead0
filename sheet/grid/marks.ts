import { CommandType, generateRandomId, ICommandService, type IMutationInfo, type Injector } from "@univerjs/core";
import { SheetInterceptorService } from "@univerjs/sheets";
import type { FWorkbook } from "@univerjs/sheets/facade";
import * as v from "valibot";
import type { Area, BoundArea, NamedArea, SheetArea, SheetChart } from "../../taskpane/contract";
import { afterMove, type Move, moveIn, reversed } from "./patches/moves";
import type { Signal } from "../../taskpane/signal";
import { cornerOf } from "./ranges";

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const SIZE = { rows: INDEX, columns: INDEX };

const SERIES = v.looseObject({ header: v.optional(v.string()), x: v.string(), y: v.string() });
const CHART = v.looseObject({ series: v.array(SERIES), place: v.string() });

/** As kept in the snapshot's `custom.marks`. Spills and charts name their areas by id. */
const SAVED = v.object({
  areas: v.record(v.string(), v.nullable(v.object({ sheetId: v.string(), row: INDEX, column: INDEX, ...SIZE }))),
  spills: v.array(v.object({ corner: v.string(), ...SIZE })),
  charts: v.array(CHART),
});

type Saved = v.InferOutput<typeof SAVED>;
/** By id. An area whose cells were deleted is null, until Undo brings them back. */
type Areas = Saved["areas"];

/** The marks' part in a step of Undo or Redo, which takes them `from` where they are `to` their places after `move`. */
interface Placing {
  move: Move;
  from: Areas;
  to: Areas;
}

const PLACE_MARKS = "theorycraft.mutation.place-marks";

/** Areas that move and grow as a formula's references do: those that the pane follows, reports and charts. */
export class Marks {
  private areas: Areas = {};
  private spillList: Saved["spills"] = [];
  private chartList: Saved["charts"] = [];

  constructor(private readonly spreadsheet: { readonly book: FWorkbook; readonly edited: Signal }) {}

  /** Gives the new mark's id. */
  add({ sheetId, row, column, rows, columns }: SheetArea): string {
    const id = generateRandomId();
    this.areas[id] = { sheetId, row, column, rows, columns };
    this.spreadsheet.edited.raise();
    return id;
  }

  /** Nothing if its cells or its sheet are gone. */
  area(id: string): SheetArea | undefined {
    const area = this.areas[id];
    return area && this.spreadsheet.book.getSheetBySheetId(area.sheetId) ? { ...area } : undefined;
  }

  remove(id: string): void {
    if (!(id in this.areas)) return;
    delete this.areas[id];
    this.spreadsheet.edited.raise();
  }

  /** `area` is formatted for the spill of the formula in its corner. It moves with that corner and keeps its size. */
  addSpill(sheetId: string, area: Area): void {
    this.spillList.push({ corner: this.add({ ...cornerOf(area), sheetId }), rows: area.rows, columns: area.columns });
  }

  spills(sheetId: string): Area[] {
    return this.spillList.flatMap(({ corner, ...size }) => {
      const area = this.areaOn(sheetId, corner);
      return area ? { ...area, ...size } : [];
    });
  }

  /** The grid draws no charts. They are kept for a download as .xlsx. */
  addChart(sheetId: string, chart: SheetChart): void {
    const mark = (area: NamedArea): string =>
      this.add({ ...area, sheetId: this.spreadsheet.book.getSheetByName(area.sheetName)!.getSheetId() });
    const series = chart.series.map(({ header, x, y, ...rest }) => ({
      ...rest,
      header: header && mark(header),
      x: mark(x),
      y: mark(y),
    }));
    this.chartList.push({ ...chart, series, place: this.add({ ...chart.place, sheetId }) });
  }

  /** Each with those of its series whose cells are still there. */
  charts(sheetId: string): SheetChart[] {
    return this.chartList.flatMap((chart) => {
      const place = this.areaOn(sheetId, chart.place);
      const series = chart.series
        .map((one) => ({ ...one, header: this.named(one.header), x: this.named(one.x), y: this.named(one.y) }))
        .filter(({ x, y }) => x && y);
      return place && series.length > 0 ? ({ ...chart, series, place } as unknown as SheetChart) : [];
    });
  }

  /** As `area`, with its sheet's present name. */
  named(id = ""): BoundArea | undefined {
    const area = this.area(id);
    return area && { ...area, sheetName: this.spreadsheet.book.getSheetBySheetId(area.sheetId)!.getSheetName() };
  }

  load(saved: unknown = { areas: {}, spills: [], charts: [] }): void {
    ({ areas: this.areas, spills: this.spillList, charts: this.chartList } = v.parse(SAVED, saved));
  }

  /** Leaves out what only Undo could bring back. */
  save(): Saved {
    const isLive = (id: string): boolean => this.area(id) !== undefined;
    return {
      areas: Object.fromEntries(Object.entries(this.areas).filter(([id]) => isLive(id))),
      spills: this.spillList.filter(({ corner }) => isLive(corner)),
      charts: this.chartList.filter(({ place }) => isLive(place)),
    };
  }

  followMoves(injector: Injector): void {
    injector.get(ICommandService).registerCommand({
      id: PLACE_MARKS,
      type: CommandType.MUTATION,
      handler: (_accessor, placing: Placing) => {
        this.areas = this.placed(placing);
        return true;
      },
    });
    injector.get(SheetInterceptorService).interceptCommand({
      getMutations: (command) => {
        const move = moveIn(command, this.spreadsheet.book);
        if (!move) return { redos: [], undos: [] };
        const redo: Placing = { move, from: {}, to: {} };
        this.placed(redo);
        const undo: Placing = { move: reversed(move), from: redo.to, to: redo.from };
        const mutations = (params: Placing): IMutationInfo[] => [{ id: PLACE_MARKS, params }];
        return { redos: mutations(redo), undos: mutations(undo) };
      },
    });
  }

  /** Marks that the step does not know yet, such as those made after it, join its record. */
  private placed({ move, from, to }: Placing): Areas {
    for (const [id, area] of Object.entries(this.areas)) {
      if (!(id in to)) [from[id], to[id]] = [area, afterMove(area, move, this.spreadsheet.book)];
    }
    return Object.fromEntries(Object.keys(this.areas).map((id) => [id, to[id] ?? null]));
  }

  private areaOn(sheetId: string, id: string): Area | undefined {
    const area = this.areas[id];
    if (area?.sheetId !== sheetId) return undefined;
    return { row: area.row, column: area.column, rows: area.rows, columns: area.columns };
  }
}
