import { Spinner } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { Wording } from "../../src/cells";
import { AnswerBody } from "../answers/answer-body";
import type { FormProps, View } from "../contract";
import { FieldRows, settingsProps } from "../forms/field-row";
import { useLanguage } from "../language";
import { type Source, SourceContext } from "../share/post";
import { useAnswer } from "../use-answer";
import { ask } from "./worker/ask";
import type { Question } from "./worker/service";

interface ViewCardProps {
  view: View;
  question: Question | undefined;
  form: FormProps;
  /** The inputs and the link that a copy of any of the game's answers carries. */
  source(): Source;
  /** Off where a picker above already names the view. */
  hasHeading: boolean;
  /** Why there is no headline, which the card need not say again. */
  headlineProblem: Wording | undefined;
}

export function ViewCard({ view, question, form, source, hasHeading, headlineProblem }: ViewCardProps): ReactElement {
  const { language, say } = useLanguage();
  const lane = view.isSlow ? "slow" : "quick";
  const outcome = useAnswer(question, (asked) => ask(lane, (service) => service.view(asked, view.id)));
  const { value: answer, problem, isPending } = outcome;
  const title = view.title[language];
  const isCurrent = question !== undefined && !isPending;
  const isRepeat = problem !== undefined && problem.en === headlineProblem?.en;
  const sourceOfView = (): Source => {
    const ofGame = source();
    return { ...ofGame, subject: answer?.subject, conclusion: answer?.sentence ?? ofGame.conclusion };
  };
  return (
    <section className="tc-card" aria-label={title} data-view={view.id}>
      {hasHeading && <h3>{title}</h3>}
      <FieldRows fields={view.settings ?? []} {...settingsProps(form)} />
      <Awaited isPending={isPending} problem={isRepeat ? undefined : problem?.[language]} isOutdated={!question}>
        {isRepeat && <p className="tc-hint">{say("No answer yet: see above.", "위의 안내를 따르면 답이 나옵니다.")}</p>}
        <SourceContext value={isCurrent ? sourceOfView : undefined}>
          {answer && <AnswerBody title={title} answer={answer} form={form} isCurrent={isCurrent} />}
        </SourceContext>
      </Awaited>
    </section>
  );
}

type AwaitedProps = { isPending: boolean; problem?: string; isOutdated?: boolean; children: ReactNode };

/** Marks an answer that is not, or not yet, the one for what the form holds. A `problem` takes its place. */
export function Awaited({ isPending, problem, isOutdated, children }: AwaitedProps): ReactElement {
  const { say } = useLanguage();
  return (
    <div className="tc-awaited" aria-busy={isPending} data-outdated={isOutdated || undefined}>
      <div className="tc-awaited-body">{problem ? <p className="tc-problem">{problem}</p> : children}</div>
      {isPending && <Spinner className="tc-pending" size="extra-tiny" label={say("Calculating…", "계산 중…")} />}
    </div>
  );
}
