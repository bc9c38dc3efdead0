import { Button, Select } from "@fluentui/react-components";
import { ChevronLeftRegular } from "@fluentui/react-icons/svg/chevron-left";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import type { ReactElement } from "react";
import { ask } from "./worker/ask";
import type { Question } from "./worker/service";
import { useAnswer } from "./worker/use-answer";
import { Awaited, ViewCard } from "./view-card";
import type { FormFault } from "../forms/faults";
import type { FormProps, Game } from "../contract/game";
import { useLanguage } from "../language";

interface AnswersProps {
  game: Game;
  form: FormProps;
  question: Question | undefined;
  fault: FormFault | undefined;
  /** A wide pane shows every view; a narrow one, the chosen view. */
  isWide: boolean;
  viewId: string | undefined;
  onView(id: string): void;
}

const headlineOf = (question: Question): Promise<string> => ask("quick", (service) => service.headline(question));

export function Answers({ game, form, question, fault, isWide, viewId, onView }: AnswersProps): ReactElement {
  const { language, say } = useLanguage();
  const headline = useAnswer(question, headlineOf);
  const views = game.views.filter(({ when }) => when?.(form.inputs) ?? true);
  const chosen = Math.max(
    0,
    views.findIndex(({ id }) => id === viewId),
  );
  const step = (by: number): void => onView(views.at((chosen + by) % views.length)?.id ?? "");

  if (fault?.isBlank) {
    return (
      <section className="tc-answers" aria-label={say("Answers", "결과")}>
        <p className="tc-headline" role="status">
          {say(`Fill in "${fault.box}" to see the answer.`, `"${fault.box}" 값을 입력하면 답이 나옵니다.`)}
        </p>
      </section>
    );
  }
  return (
    <section className="tc-answers" aria-label={say("Answers", "결과")} tabIndex={0}>
      <div className="tc-headline" role="status">
        {fault === undefined ? (
          <Awaited outcome={headline} isOutdated={false}>
            <p>{headline.value}</p>
          </Awaited>
        ) : (
          <p className="tc-problem">
            {say(
              `Correct "${fault.box}". Until then the figures below are out of date.`,
              `"${fault.box}" 값을 고치세요. 그때까지 아래 수치는 이전 입력의 결과입니다.`,
            )}
          </p>
        )}
      </div>
      {!isWide && views.length > 0 && (
        <div className="tc-view-picker">
          <Select
            size="small"
            aria-label={say("View", "보기")}
            value={views[chosen]?.id}
            onChange={(_, { value }) => onView(value)}
          >
            {views.map(({ id, title }) => (
              <option key={id} value={id}>
                {title[language]}
              </option>
            ))}
          </Select>
          <Button
            size="small"
            icon={<ChevronLeftRegular />}
            aria-label={say("Previous view", "이전 보기")}
            data-repeats
            onClick={() => step(-1)}
          />
          <Button
            size="small"
            icon={<ChevronRightRegular />}
            aria-label={say("Next view", "다음 보기")}
            data-repeats
            onClick={() => step(1)}
          />
        </div>
      )}
      <div className="tc-cards">
        {(isWide ? views : views.slice(chosen, chosen + 1)).map((view) => (
          <ViewCard key={view.id} game={game} view={view} question={question} form={form} hasHeading={isWide} />
        ))}
      </div>
    </section>
  );
}
