import { useEffect, useEffectEvent, useState } from "react";
import type { Wording } from "../../src/cells";
import type { FormProps, Game } from "../games/game";
import { messageOf } from "../messages";
import { type FormRecord, type Inputs, recordsIn } from "../state/inputs";
import { addressOf } from "./addresses";
import { readSelected, recordsWithinLimits, type Selected, withSelected } from "./selection";
import type { SheetArea, Workbook } from "./workbook";

/** A range that one of the form's tables is kept equal to. */
export interface Followed extends Selected {
  area: SheetArea;
  /** As last read. Once the form holds other records the player has edited it, which ends the following. */
  records: FormRecord[];
  /** Why its cells cannot be read now. The form keeps their last good values. */
  problem?: Wording;
}

export interface Following {
  followed: Followed[];
  followSelection(): Promise<void>;
  stop(key: string): void;
}

/** In milliseconds. A paste or a recalculation reports many changes at once. */
const SETTLING = 80;

export function useFollowing(workbook: Workbook, game: Game, form: FormProps): Following {
  const [all, setAll] = useState<Followed[]>([]);
  const followed = all.filter((entry) => isStillInForm(entry, form.inputs));
  const stop = (key: string): void => setAll((others) => others.filter((other) => other.table.key !== key));
  const keep = (entry: Followed): void =>
    setAll((others) => [...others.filter(({ table }) => table !== entry.table), entry]);

  async function followSelection(): Promise<void> {
    const area = await workbook.selection();
    const selected = readSelected(game.tables, await workbook.read(area));
    const address = addressOf(area);
    const text = { en: `Read ${address} into the form.`, ko: `${address} 범위를 입력란으로 가져왔습니다.` };
    form.replace((inputs) => withSelected(inputs, selected), { intent: "success", text });
    keep({ ...selected, area });
  }

  const take = useEffectEvent((key: string, outcome: Pick<Followed, "records"> | Pick<Followed, "problem">): void => {
    // The player may have edited the form while the cells were being read.
    const entry = followed.find((other) => other.table.key === key);
    if (!entry) return;
    if (!("records" in outcome)) return keep({ ...entry, ...outcome });
    const isSame = JSON.stringify(outcome.records) === JSON.stringify(entry.records);
    if (isSame && !entry.problem) return;
    form.edit((inputs) => withSelected(inputs, { ...entry, records: outcome.records }));
    keep({ ...entry, records: outcome.records, problem: undefined });
  });

  const reread = useEffectEvent((): void => {
    for (const { table, area } of followed) {
      workbook
        .read(area)
        .then((cells) => ({ records: recordsWithinLimits(table, cells) }))
        .then(
          (outcome) => take(table.key, outcome),
          (thrown: unknown) => take(table.key, { problem: messageOf(thrown) }),
        );
    }
  });

  const count = followed.length;
  useEffect(() => {
    if (count === 0) return;
    let timer: number | undefined;
    function rereadSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => reread(), SETTLING);
    }
    // Undo resumes a following, whose cells may have changed meanwhile.
    rereadSoon();
    const stopListening = workbook.onChange(rereadSoon);
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, [workbook, count]);

  return { followed, followSelection, stop };
}

function isStillInForm({ table: { key, least }, records }: Followed, inputs: Inputs): boolean {
  const inForm = recordsIn(inputs, key);
  const count = Math.max(records.length, least);
  return inForm.length === count && records.every((record, index) => record === inForm[index]);
}
