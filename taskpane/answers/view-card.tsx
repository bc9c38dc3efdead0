import { Button, Spinner } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { ChartView } from "../charts/chart-view";
import { FieldRows } from "../forms/field-row";
import type { Answer, FormProps, Game, View } from "../games/game";
import { useLanguage } from "../language";
import { withSettings } from "../state/inputs";
import type { Asking } from "./asking";
import { DataTable } from "./data-table";
import { type Outcome, useAnswer } from "./use-answer";

interface ViewCardProps {
  game: Game;
  view: View;
  asking: Asking | undefined;
  form: FormProps;
  /** Off where a picker above already names the view. */
  hasHeading: boolean;
}

export function ViewCard({ game, view, asking, form, hasHeading }: ViewCardProps): ReactElement {
  const { language } = useLanguage();
  const outcome = useAnswer(asking, view.answer);
  const title = view.title[language];
  const isCurrent = asking !== undefined && !outcome.isPending;
  const settings = (
    <FieldRows
      fields={(view.settings ?? []).flatMap((key) => game.settings[key] ?? [])}
      record={form.inputs.settings}
      onChange={(changes) => form.edit((inputs) => withSettings(inputs, changes))}
    />
  );
  return (
    <section className="tc-card" aria-label={title} data-view={view.id}>
      {hasHeading && <h3>{title}</h3>}
      {!view.Controls && settings}
      <Awaited outcome={outcome} isOutdated={asking === undefined}>
        {outcome.value && <AnswerBody title={title} answer={outcome.value} form={form} isCurrent={isCurrent} />}
      </Awaited>
      {view.Controls && <view.Controls {...form} />}
      {view.Controls && settings}
    </section>
  );
}

interface AwaitedProps {
  outcome: Outcome<unknown>;
  isOutdated: boolean;
  children: ReactNode;
}

/** Marks an answer that is not, or not yet, the one for what the form holds. */
export function Awaited({ outcome: { isPending, problem }, isOutdated, children }: AwaitedProps): ReactElement {
  const { say } = useLanguage();
  return (
    <div className="tc-awaited" aria-busy={isPending} data-outdated={isOutdated || undefined}>
      <div className="tc-awaited-body">
        {problem === undefined ? children : <p className="tc-problem">{problem}</p>}
      </div>
      {isPending && <Spinner className="tc-pending" size="extra-tiny" label={say("Calculating…", "계산 중…")} />}
    </div>
  );
}

function AnswerBody(props: { title: string; answer: Answer; form: FormProps; isCurrent: boolean }): ReactElement {
  const { title, answer, form, isCurrent } = props;
  const [first, ...others] = answer.charts ?? [];
  return (
    <>
      {first && <ChartView chart={first} hasCaption={others.length > 0 && first.title !== title} />}
      {answer.sentence && <p>{answer.sentence}</p>}
      {others.map((chart, index) => (
        <ChartView key={index} chart={chart} hasCaption />
      ))}
      {answer.table && <DataTable label={title} rows={answer.table} />}
      {answer.actions && (
        <div className="tc-chips">
          {answer.actions.map(({ label, done, apply }, index) => (
            <Button
              key={index}
              size="small"
              disabledFocusable={!isCurrent}
              onClick={() => form.replace(apply, { intent: "success", text: done })}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {answer.footnote && <p className="tc-hint">{answer.footnote}</p>}
    </>
  );
}
