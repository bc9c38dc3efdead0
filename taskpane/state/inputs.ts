import type { FormRecord, Inputs, Typed } from "../contract";

export const LONGEST_LIST = 100;

/** New texts by key. Undefined removes the key. */
export type Changes = Readonly<Record<string, Typed | undefined>>;

export function textOf(record: FormRecord | undefined, key: string): string {
  const typed = record?.[key];
  return typeof typed === "string" ? typed : "";
}

export function textsOf(record: FormRecord | undefined, key: string): readonly string[] {
  const typed = record?.[key] ?? [];
  return typeof typed === "string" ? [typed] : typed;
}

export function recordsIn(inputs: Inputs, table: string): readonly FormRecord[] {
  return inputs.tables[table] ?? [];
}

/** The tables or views that these inputs have. */
export function inUse<T extends { when?(inputs: Inputs): boolean }>(parts: readonly T[], inputs: Inputs): T[] {
  return parts.filter(({ when }) => when?.(inputs) ?? true);
}

export function changed(record: FormRecord, changes: Changes): FormRecord {
  const entries = Object.entries({ ...record, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, Typed] => entry[1] !== undefined));
}

export function withRecords(inputs: Inputs, table: string, records: readonly FormRecord[]): Inputs {
  const tables = { ...inputs.tables, [table]: records };
  const selectable = Object.values(tables)[0]?.length ?? 1;
  return { ...inputs, tables, selected: Math.min(inputs.selected, selectable - 1) };
}

/** Changes one record, or every one. */
export function withChanges(inputs: Inputs, table: string, target: number | "all", changes: Changes): Inputs {
  const records = recordsIn(inputs, table).map((record, index) =>
    target === "all" || target === index ? changed(record, changes) : record,
  );
  return withRecords(inputs, table, records);
}

export function withAdded(inputs: Inputs, table: string, record: FormRecord): Inputs {
  return withRecords(inputs, table, [...recordsIn(inputs, table), record]);
}

export function withRemoved(inputs: Inputs, table: string, index: number): Inputs {
  const others = recordsIn(inputs, table).filter((_, place) => place !== index);
  return withRecords(inputs, table, others);
}

export function withSettings(inputs: Inputs, changes: Changes): Inputs {
  return { ...inputs, settings: changed(inputs.settings, changes) };
}

/** The changes that give another record these fields of `record`, absent ones included. */
export function fieldsOf(record: FormRecord | undefined, keys: readonly string[]): Changes {
  return Object.fromEntries(keys.map((key) => [key, record?.[key]]));
}

/** `stem` with the lowest number after it, from `first`, that no record's name has. */
export function unusedName(records: readonly FormRecord[], stem: string, first: number): string {
  const taken = new Set(records.map((record) => textOf(record, "name")));
  let number = first;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** For fields whose label means something even over a blank: clearing one removes it. */
export function withoutBlanks(changes: Changes): Changes {
  return Object.fromEntries(Object.entries(changes).map(([key, typed]) => [key, typed === "" ? undefined : typed]));
}

/** Where two plain values differ, whatever the order of their keys. */
export function differingPaths(one: unknown, other: unknown, path = ""): string[] {
  if (one === other) return [];
  if (typeof one !== "object" || typeof other !== "object") return [path];
  const [left, right] = [one, other] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).flatMap((key) =>
    differingPaths(left?.[key], right?.[key], `${path}/${key}`),
  );
}

/** The boxes whose texts differ, each as its path. Which record is shown is no difference. */
export function differences(before: Inputs, after: Inputs): string[] {
  const tables = Object.keys({ ...before.tables, ...after.tables });
  const inTables = tables.flatMap((key) => differingPaths(recordsIn(before, key), recordsIn(after, key), key));
  return [...inTables, ...differingPaths(before.settings, after.settings)];
}

export function isSame(one: Inputs | undefined, other: Inputs | undefined): boolean {
  return one !== undefined && other !== undefined && differences(one, other).length === 0;
}
