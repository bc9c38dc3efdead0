import { Spinner } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useCallback, useContext } from "react";
import { AnswerBody } from "../answers/answer-body";
import { FieldRows } from "../forms/field-row";
import type { FormProps, View } from "../contract";
import { useLanguage } from "../language";
import { type Source, SourceContext } from "../share/post";
import { withSettings } from "../state/inputs";
import { ask } from "./worker/ask";
import type { Question } from "./worker/service";
import { type Outcome, useAnswer } from "./worker/use-answer";

interface ViewCardProps {
  view: View;
  question: Question | undefined;
  form: FormProps;
  /** Off where a picker above already names the view. */
  hasHeading: boolean;
  /** Why there is no headline, which the card need not say again. */
  headlineProblem: string | undefined;
}

export function ViewCard({ view, question, form, hasHeading, headlineProblem }: ViewCardProps): ReactElement {
  const { language, say } = useLanguage();
  const answerTo = useCallback(
    (asked: Question) => ask(view.isSlow ? "slow" : "quick", (service) => service.view(asked, view.id)),
    [view],
  );
  const outcome = useAnswer(question, answerTo);
  const source = useContext(SourceContext);
  const title = view.title[language];
  const isCurrent = question !== undefined && !outcome.isPending;
  const isRepeat = outcome.problem !== undefined && outcome.problem === headlineProblem;
  const sourceOfView = (): Source => {
    const ofGame = source!();
    return { ...ofGame, subject: outcome.value?.subject, conclusion: outcome.value?.sentence ?? ofGame.conclusion };
  };
  return (
    <section className="tc-card" aria-label={title} data-view={view.id}>
      {hasHeading && <h3>{title}</h3>}

      <FieldRows
        fields={view.settings ?? []}
        record={form.inputs.settings}
        onChange={(changes) => form.edit((inputs) => withSettings(inputs, changes))}
      />

      <Awaited outcome={isRepeat ? { ...outcome, problem: undefined } : outcome} isOutdated={question === undefined}>
        {isRepeat && <p className="tc-hint">{say("No answer yet: see above.", "위의 안내를 따르면 답이 나옵니다.")}</p>}
        <SourceContext value={isCurrent ? sourceOfView : undefined}>
          {outcome.value && <AnswerBody title={title} answer={outcome.value} form={form} isCurrent={isCurrent} />}
        </SourceContext>
      </Awaited>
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
