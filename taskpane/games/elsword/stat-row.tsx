import { type ReactElement, useState } from "react";
import { CellError, resultOf } from "../../../src/cells";
import type { Stat } from "../../../src/elsword/fields";
import { POINTS, STAT } from "../../../src/elsword/formulas";
import type { FormField } from "../../contract";
import { FieldRow, type RecordProps } from "../../forms/field-row";
import { asCaption, cellOf, faultOf, typedOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { type Changes, textOf } from "../../state/inputs";
import { BUILD } from "./fields";

/** A stat with its choice of unit. Changing the unit converts the figure. */
export function StatRow({ stat, record, onChange }: RecordProps & { stat: Stat }): ReactElement {
  const { language, say } = useLanguage();
  const [problem, setProblem] = useState<string>();
  const cell = ({ key, field }: FormField): unknown => cellOf(field, textOf(record, key));
  const [percent, points] = [BUILD[stat], BUILD[`${stat}Points`]];
  const inPoints = points.key in record && (!(stat in record) || Boolean(cell(points)));
  const [from, to] = inPoints ? [points, percent] : [percent, points];

  function put(changes: Changes): void {
    setProblem(undefined);
    onChange(changes);
  }

  function convert(): void {
    const typed = textOf(record, from.key);
    // A figure that its own unit refuses, such as 17000%, was meant in the other one.
    if (typed.trim() === "" || faultOf(from.field, typed)) return put({ [from.key]: undefined, [to.key]: typed });
    const { cells } = resultOf(inPoints ? STAT : POINTS, [cell(from), cell(BUILD.level), stat, cell(BUILD.rules)]);
    const result = cells[0]?.[0];
    if (result instanceof CellError) return setProblem(result.message(language));
    put({ [from.key]: undefined, [to.key]: typedOf(to.field, Number(Number(result).toFixed(inPoints ? 6 : 2))) });
  }

  const label = asCaption(percent.field.label[language]);
  const unitControl = (
    <select
      className="tc-unit-choice"
      aria-label={say(`${label}: unit`, `${label}: 단위`)}
      value={from.key}
      onChange={convert}
    >
      <option value={percent.key}>%</option>
      <option value={points.key}>{say("pts", "수치")}</option>
    </select>
  );
  const change = (changes: Changes): void => put({ ...changes, [to.key]: undefined });
  return <FieldRow form={from} record={record} unitControl={unitControl} warning={problem} onChange={change} />;
}
