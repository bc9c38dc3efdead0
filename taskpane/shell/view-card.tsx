import { Button, Spinner } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useCallback, useContext } from "react";
import { ChartView } from "../answers/chart-view";
import type { Answer } from "../contract/answer";
import { FieldRows } from "../forms/field-row";
import type { FormProps, Game } from "../contract/game";
import type { View } from "../contract/model";
import { useLanguage } from "../language";
import { SourceContext } from "../share/context";
import { withSettings } from "../state/inputs";
import { ask } from "./worker/ask";
import { DataTable } from "../answers/data-table";
import type { Question } from "./worker/service";
import { type Outcome, useAnswer } from "./worker/use-answer";

interface ViewCardProps {
  game: Game;
  view: View;
  question: Question | undefined;
  form: FormProps;
  /** Off where a picker above already names the view. */
  hasHeading: boolean;
}

export function ViewCard({ game, view, question, form, hasHeading }: ViewCardProps): ReactElement {
  const { language } = useLanguage();
  const answerTo = useCallback(
    (asked: Question) => ask(view.isSlow ? "slow" : "quick", (service) => service.view(asked, view.id)),
    [view],
  );
  const outcome = useAnswer(question, answerTo);
  const source = useContext(SourceContext);
  const Controls = game.controls?.[view.id];
  const title = view.title[language];
  const isCurrent = question !== undefined && !outcome.isPending;
  const settings = (
    <FieldRows
      fields={view.settings ?? []}
      record={form.inputs.settings}
      onChange={(changes) => form.edit((inputs) => withSettings(inputs, changes))}
    />
  );
  return (
    <section className="tc-card" aria-label={title} data-view={view.id}>
      {hasHeading && <h3>{title}</h3>}
      {!Controls && settings}
      <Awaited outcome={outcome} isOutdated={question === undefined}>
        <SourceContext value={isCurrent ? source : undefined}>
          {outcome.value && <AnswerBody title={title} answer={outcome.value} form={form} isCurrent={isCurrent} />}
        </SourceContext>
      </Awaited>
      {Controls && <Controls {...form} />}
      {Controls && settings}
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
  const charts = answer.charts?.map((chart, index, all) => (
    <ChartView
      key={index}
      chart={chart}
      hasCaption={answer.isTableFirst || index > 0 || (all.length > 1 && chart.title !== title)}
    />
  ));
  return (
    <>
      {answer.sentence && <p>{answer.sentence}</p>}
      {!answer.isTableFirst && charts}
      {answer.table && <DataTable label={title} rows={answer.table} />}
      {answer.actions && (
        <div className="tc-chips">
          {answer.actions.map(({ label, done, inputs }, index) => (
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
      {answer.isTableFirst && charts}
      {answer.footnote && <p className="tc-hint">{answer.footnote}</p>}
    </>
  );
}
