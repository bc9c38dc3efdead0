import { type Injector, Plugin, type Univer, UniverInstanceType } from "@univerjs/core";

/** Runs `work` as the first workbook opens, when Univer's services can be fetched, and can still be replaced. */
export function onStart(univer: Univer, name: string, work: (injector: Injector) => void): void {
  univer.registerPlugin(
    class extends Plugin {
      static override pluginName = name;
      static override type = UniverInstanceType.UNIVER_SHEET;
      protected _injector = univer.__getInjector();

      override onStarting(): void {
        work(this._injector);
      }
    },
  );
}
