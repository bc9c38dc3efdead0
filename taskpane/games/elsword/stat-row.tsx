import { type ReactElement, useState } from "react";
import { ask } from "../../answers/ask";
import { FieldRow, type RecordProps } from "../../forms/field-row";
import { capitalized } from "../../forms/form-field";
import { typedOf } from "../../forms/typed";
import { useLanguage } from "../../language";
import { textOf } from "../../state/inputs";
import { cellIn, curveArguments, isInPoints, type Stat } from "./builds";

/** A stat with its choice of unit. Changing the unit converts the figure. */
export function StatRow({ stat, record, onChange }: RecordProps & { stat: Stat }): ReactElement {
  const { language, say } = useLanguage();
  const [problem, setProblem] = useState<string>();
  const inPoints = isInPoints(record, stat);
  const [from, to] = inPoints ? [stat.points, stat.percent] : [stat.percent, stat.points];

  async function convert(): Promise<void> {
    const formula = inPoints ? "ELS.STAT" : "ELS.POINTS";
    const [[result] = []] = await ask({
      formula,
      args: [cellIn(record, from.key), ...curveArguments(record, stat)],
      language,
    });
    // A figure that has no equal in the other unit stays as it is, in its own.
    if (typeof result === "object") return setProblem(result.message);
    const converted =
      textOf(record, from.key) === "" ? "" : typedOf(to.field, Number(Number(result).toFixed(inPoints ? 6 : 2)));
    onChange({ [from.key]: undefined, [to.key]: converted });
  }

  const label = capitalized(stat.percent.field.label[language]);
  const unitControl = (
    <select
      className="tc-unit-choice"
      aria-label={say(`${label}: unit`, `${label}: 단위`)}
      value={from.key}
      onChange={() => void convert()}
    >
      <option value={stat.percent.key}>%</option>
      <option value={stat.points.key}>{say("pts", "수치")}</option>
    </select>
  );
  return (
    <FieldRow
      form={from}
      record={record}
      unitControl={unitControl}
      warning={problem}
      onChange={(changes) => {
        setProblem(undefined);
        onChange({ ...changes, [to.key]: undefined });
      }}
    />
  );
}
