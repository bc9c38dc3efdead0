import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { Answer, CellChoice, FormProps } from "../contract";
import { recordsIn, textOf, withChanges } from "../state/inputs";
import { ChartView } from "./chart-view";
import { DataTable } from "./data-table";

interface AnswerBodyProps {
  title: string;
  answer: Answer;
  form: FormProps;
  /** It is the answer to what the form now holds. */
  isCurrent: boolean;
}

export function AnswerBody({ title, answer, form, isCurrent }: AnswerBodyProps): ReactElement {
  const { sentence, table, marks, choices, notes, actions, footnote, isTableFirst } = answer;
  const charts = answer.charts?.map((chart, index, all) => (
    <ChartView
      key={index}
      chart={chart}
      hasCaption={isTableFirst || index > 0 || (all.length > 1 && chart.title !== title)}
    />
  ));
  function controlAt(row: number, column: number): ReactElement | undefined {
    const choice = choices?.find((some) => some.row === row && some.column === column);
    return choice && <ChoiceList choice={choice} label={`${table?.[0]?.[column]}: ${table?.[row]?.[0]}`} form={form} />;
  }
  return (
    <>
      {sentence && <p>{sentence}</p>}
      {!isTableFirst && charts}
      {table && <DataTable label={title} rows={table} marks={marks} controlAt={controlAt} />}
      {notes && notes.length > 0 && (
        <ul className="tc-notes">
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
      {actions && (
        <div className="tc-chips">
          {actions.map(({ label, done, inputs }, index) => (
            <Button
              key={index}
              size="small"
              disabledFocusable={!isCurrent}
              onClick={() => form.replace(() => inputs, { intent: "success", text: done })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {isTableFirst && charts}
      {footnote && <p className="tc-hint">{footnote}</p>}
    </>
  );
}

/** A list's box would cut a name short, so the choice is shown as text that wraps, under a list that is not seen. */
function ChoiceList({ choice, label, form }: { choice: CellChoice; label: string; form: FormProps }): ReactElement {
  const { table, index, key } = choice.box;
  const chosen = textOf(recordsIn(form.inputs, table)[index], key);
  return (
    <span className="tc-choice">
      <span aria-hidden>{choice.options.find(({ text }) => text === chosen)?.label ?? chosen}</span>
      <select
        aria-label={label}
        value={chosen}
        onChange={({ target: { value } }) => form.edit((inputs) => withChanges(inputs, table, index, { [key]: value }))}
      >
        {choice.options.map((option) => (
          <option key={option.text} value={option.text}>
            {option.label}
          </option>
        ))}
      </select>
    </span>
  );
}
