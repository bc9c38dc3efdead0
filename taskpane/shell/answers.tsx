import { Button, Select } from "@fluentui/react-components";
import { ChevronLeftRegular } from "@fluentui/react-icons/svg/chevron-left";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import type { ReactElement } from "react";
import type { FormProps, Game } from "../contract/game";
import type { View } from "../contract/model";
import type { FormFault } from "../forms/faults";
import { useLanguage } from "../language";
import { type Source, SourceContext } from "../share/context";
import { CopyButton } from "../share/copy-button";
import { verdictLine } from "../share/post";
import { gameSource } from "../share/source";
import { Awaited, ViewCard } from "./view-card";
import { ask } from "./worker/ask";
import type { Question, Service } from "./worker/service";
import { useAnswer } from "./worker/use-answer";

interface AnswersProps {
  game: Game;
  form: FormProps;
  question: Question | undefined;
  fault: FormFault | undefined;
  /** A wide pane shows every view. A narrow one shows the lead views, and the chosen one of the others. */
  isWide: boolean;
  viewId: string | undefined;
  onView(id: string): void;
}

const verdictOf: Service["verdict"] = (question) => ask("quick", (service) => service.verdict(question));

export function Answers({ game, form, question, fault, isWide, viewId, onView }: AnswersProps): ReactElement {
  const { language, say } = useLanguage();
  const outcome = useAnswer(question, verdictOf);
  if (fault?.isBlank) {
    return (
      <section className="tc-answers" aria-label={say("Answers", "결과")}>
        <p className="tc-headline" role="status">
          {say(`Fill in "${fault.box}" to see the answer.`, `"${fault.box}" 값을 입력하면 답이 나옵니다.`)}
        </p>
      </section>
    );
  }

  const verdict = question && !outcome.isPending ? outcome.value : undefined;
  const source = (): Source => ({ ...gameSource(game, form.inputs, language), conclusion: verdict?.headline });
  const views = game.views.filter(({ when }) => when?.(form.inputs) ?? true);
  const listed = isWide ? [] : views.filter(({ isLead }) => !isLead);
  const chosen = listed.find(({ id }) => id === viewId) ?? listed[0];
  const cardOf = (view: View): ReactElement => (
    <ViewCard key={view.id} view={view} question={question} form={form} hasHeading={view !== chosen} />
  );
  return (
    <section className="tc-answers" aria-label={say("Answers", "결과")} tabIndex={0}>
      <div className="tc-verdict">
        {!fault && !outcome.problem && (
          <CopyButton
            label={say("Copy verdict", "결론 복사")}
            content={verdict && (() => ({ "text/plain": verdictLine(verdict, source().link) }))}
          />
        )}
        <div className="tc-headline" role="status">
          {fault ? (
            <p className="tc-problem">
              {say(
                `Correct "${fault.box}". Until then the figures below are out of date.`,
                `"${fault.box}" 값을 고치세요. 그때까지 아래 수치는 이전 입력의 결과입니다.`,
              )}
            </p>
          ) : (
            <Awaited outcome={outcome} isOutdated={false}>
              <p>{outcome.value?.headline}</p>
            </Awaited>
          )}
        </div>
      </div>
      {game.UnderHeadline && <game.UnderHeadline {...form} />}
      <SourceContext value={source}>
        <div className="tc-cards">
          {views.filter((view) => !listed.includes(view)).map(cardOf)}
          {chosen && <ViewPicker views={listed} chosen={chosen} onView={onView} />}
          {chosen && cardOf(chosen)}
        </div>
      </SourceContext>
    </section>
  );
}

function ViewPicker({
  views,
  chosen,
  onView,
}: {
  views: View[];
  chosen: View;
  onView(id: string): void;
}): ReactElement {
  const { language, say } = useLanguage();
  const stepper = (by: number, icon: ReactElement, label: string): ReactElement => (
    <Button
      size="small"
      icon={icon}
      aria-label={label}
      data-repeats
      onClick={() => onView(views.at((views.indexOf(chosen) + by) % views.length)!.id)}
    />
  );
  return (
    <div className="tc-view-picker">
      <Select
        size="small"
        aria-label={say("View", "보기")}
        value={chosen.id}
        onChange={(_, { value }) => onView(value)}
      >
        {views.map(({ id, title }) => (
          <option key={id} value={id}>
            {title[language]}
          </option>
        ))}
      </Select>
      {stepper(-1, <ChevronLeftRegular />, say("Previous view", "이전 보기"))}
      {stepper(1, <ChevronRightRegular />, say("Next view", "다음 보기"))}
    </div>
  );
}
