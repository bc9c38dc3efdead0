import {
  CommandType,
  type Injector,
  IUniverInstanceService,
  type IWorkbookData,
  Plugin,
  type Univer,
  UniverInstanceType,
} from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { Interpreter, LexerTreeBuilder, SetFormulaCalculationResultMutation } from "@univerjs/engine-formula";
import {
  type IInsertSheetMutationParams,
  InsertSheetMutation,
  SetRangeValuesMutation,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
  SetWorksheetNameMutation,
  SetWorksheetRowAutoHeightMutation,
} from "@univerjs/sheets";
import type { FWorkbook, FWorksheet } from "@univerjs/sheets/facade";
import type { Language } from "../../src/cells";
import type { SavedWorkbook } from "../files/saved-workbook";
import { Signal } from "../../taskpane/signal";
import { WELCOME_ID, withWelcomeIn } from "../welcome";
import { Calculation } from "./calculation";
import { ROOM } from "./cell-data";
import { Marks } from "./marks";
import { QuoteKeepingLexer, SharedFormulas } from "./patches/formula-text";
import { SheetInterpreter } from "./patches/interpreter";
import { recalculateSpillReaders } from "./patches/spill-readers";
import { keepSpillFormats } from "./spill-formats";

/** The open workbook in Univer, with what is saved beside its cells. Works with or without a screen. */
export class Spreadsheet {
  /** Something that is saved has changed. */
  readonly edited = new Signal();
  /** Cells were edited or recalculated. */
  readonly changed = new Signal();
  /** Another cell or sheet may be selected. */
  readonly selected = new Signal();
  readonly injector: Injector;
  readonly calculation: Calculation;
  readonly marks = new Marks(this);
  private readonly sharedFormulas: SharedFormulas;
  private untouchedWelcome?: Language;

  constructor(
    private readonly univer: Univer,
    readonly api: FUniver,
  ) {
    const injector = (this.injector = univer.__getInjector());
    injector.replace([LexerTreeBuilder, { useClass: QuoteKeepingLexer }]);
    this.calculation = new Calculation(injector);
    this.sharedFormulas = new SharedFormulas(injector);
    this.onStart("spreadsheet", () => {
      injector.replace([Interpreter, { useClass: SheetInterpreter }]);
      recalculateSpillReaders();
      this.marks.followMoves(injector);
      keepSpillFormats(injector, this);
    });
    api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
      if (id === InsertSheetMutation.id) makeRoom(params);
    });
    api.addEvent(api.Event.CommandExecuted, ({ id, type, params, options }) => {
      const openId = api.getActiveWorkbook()?.getId();
      if (!openId) return;
      if (id === SetFormulaCalculationResultMutation.id) return this.changed.raise();
      if (id === SetSelectionsOperation.id || id === SetWorksheetActiveOperation.id) return this.selected.raise();
      const isEdit =
        type === CommandType.MUTATION && !options?.onlyLocal && id !== SetWorksheetRowAutoHeightMutation.id;
      const { unitId, subUnitId } = (params ?? {}) as { unitId?: string; subUnitId?: string };
      if (!isEdit || unitId !== openId) return;
      if (subUnitId === WELCOME_ID) this.untouchedWelcome = undefined;
      this.calculation.noteEdit(id);
      this.edited.raise();
      this.changed.raise();
    });
  }

  /** Runs `work` as the first workbook opens, when Univer's services can be fetched, and can still be replaced. */
  onStart(name: string, work: () => void): void {
    const { injector } = this;
    this.univer.registerPlugin(
      class extends Plugin {
        static override pluginName = name;
        static override type = UniverInstanceType.UNIVER_SHEET;
        protected _injector = injector;
        override onStarting = work;
      },
    );
  }

  get book(): FWorkbook {
    const book = this.api.getActiveWorkbook();
    if (!book) throw new Error("No workbook is open.");
    return book;
  }

  sheet(id: string): FWorksheet {
    const sheet = this.book.getSheetBySheetId(id);
    if (!sheet) throw new Error("That sheet is gone.");
    return sheet;
  }

  /** Replaces the open workbook. */
  open({ workbook, activeSheet, untouchedWelcome }: SavedWorkbook): void {
    const previous = this.api.getActiveWorkbook()?.getId();
    if (previous) this.api.disposeUnit(previous);
    const copy = structuredClone(workbook);
    for (const { cellData } of Object.values(copy.sheets)) this.sharedFormulas.spellOut(cellData);
    // A new id, so that nothing that Univer remembers of one workbook reaches the next.
    const book = this.api.createWorkbook({ ...copy, id: undefined });
    // Univer keeps Undo for the unit that has the focus.
    this.injector.get(IUniverInstanceService).focusUnit(book.getId());
    if (activeSheet && book.getSheetBySheetId(activeSheet)) book.setActiveSheet(activeSheet);
    this.untouchedWelcome = untouchedWelcome;
    this.marks.load(workbook.custom?.marks);
    // Spills are not saved, and a saved result may be another version's.
    this.calculation.recalculate();
    this.changed.raise();
  }

  save(): SavedWorkbook {
    const snapshot = this.book.save();
    const workbook: IWorkbookData = { ...snapshot, custom: { ...snapshot.custom, marks: this.marks.save() } };
    return { untouchedWelcome: this.untouchedWelcome, activeSheet: this.book.getActiveSheet().getSheetId(), workbook };
  }

  /** Rewords an untouched welcome sheet where it stands. That is no step of Undo, and loses none. */
  translateWelcome(language: Language): void {
    if (!this.untouchedWelcome) return;
    const current = this.save();
    const translated = withWelcomeIn(language, current);
    if (translated === current) return;
    const { name, cellData } = translated.workbook.sheets[WELCOME_ID]!;
    const target = { unitId: this.book.getId(), subUnitId: WELCOME_ID };
    this.api.syncExecuteCommand(SetRangeValuesMutation.id, { ...target, cellValue: cellData });
    this.api.syncExecuteCommand(SetWorksheetNameMutation.id, { ...target, name });
    this.untouchedWelcome = language;
  }
}

function makeRoom({ sheet }: IInsertSheetMutationParams): void {
  sheet.rowCount = Math.max(sheet.rowCount, ROOM.rows);
  sheet.columnCount = Math.max(sheet.columnCount, ROOM.columns);
}
