import { Button } from "@fluentui/react-components";
import { ChevronLeftRegular } from "@fluentui/react-icons/svg/chevron-left";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { type ReactElement, useMemo } from "react";
import type { FormProps, View } from "../contract";
import { DropDown, type Item } from "../forms/choosers";
import { firstFault } from "../forms/filled-form";
import { useLanguage } from "../language";
import { CopyButton } from "../share/copy-button";
import { type Source, verdictLine } from "../share/post";
import { gameSource } from "../share/source";
import type { Editor } from "../state/editor";
import { inUse } from "../state/inputs";
import { useAnswer } from "../use-answer";
import { Awaited, ViewCard } from "./view-card";
import { ask } from "./worker/ask";

interface GameTabProps {
  editor: Editor;
  form: FormProps;
  /** A wide pane shows every view. A narrow one shows the lead views, and the chosen one of the others. */
  isWide: boolean;
}

export function GameTab(props: GameTabProps): ReactElement {
  const { language, say } = useLanguage();
  const { editor, form } = props;
  const { game } = editor;
  const fault = firstFault(game.tables, form.inputs, language);
  const views = inUse(game.views, form.inputs);
  return (
    <>
      <h2 className="tc-unseen">{game.title[language]}</h2>
      {game.Top && <game.Top {...form} />}
      <div className="tc-game" data-unanswered={fault?.isBlank || views.length === 0 || undefined}>
        <section className="tc-answers" aria-label={say("Answers", "결과")} tabIndex={0}>
          {fault?.isBlank ? (
            <p className="tc-headline" role="status">
              {say(`Fill in "${fault.box}" to see the answer.`, `"${fault.box}" 값을 입력하면 답이 나옵니다.`)}
            </p>
          ) : (
            <Answers {...props} views={views} badBox={fault?.box} />
          )}
        </section>
        <section className="tc-form" aria-label={say("Inputs", "입력")}>
          <game.Form {...form} />
        </section>
      </div>
    </>
  );
}

type AnswersProps = GameTabProps & { views: View[]; badBox?: string };

function Answers({ editor, form, isWide, views, badBox }: AnswersProps): ReactElement {
  const { language, say } = useLanguage();
  const { game } = editor;
  const current = useMemo(() => ({ game: game.id, inputs: form.inputs, language }), [game, form.inputs, language]);
  const question = badBox ? undefined : current;
  const outcome = useAnswer(question, (asked) => ask("quick", (service) => service.verdict(asked)));
  const verdict = question && !outcome.isPending ? outcome.value : undefined;
  // Only the first sentence is bold.
  const [answer, stop, ...more] = outcome.value?.headline.split(/(\. )/) ?? [];
  const source = (): Source => ({ ...gameSource(game, form.inputs, language), conclusion: verdict?.headline });
  const listed = isWide ? [] : views.filter(({ isLead }) => !isLead);
  const chosen = listed.find(({ id }) => id === editor.state.view) ?? listed[0];
  const cardProps = { form, question, source, headlineProblem: outcome.problem };
  const cardOf = (view: View): ReactElement => (
    <ViewCard key={view.id} view={view} hasHeading={view !== chosen} {...cardProps} />
  );
  const correction = say(
    `Correct "${badBox}". Until then the figures below are out of date.`,
    `"${badBox}" 값을 고치세요. 그때까지 아래 수치는 이전 입력의 결과입니다.`,
  );
  const problem = badBox ? correction : outcome.problem?.[language];
  return (
    <>
      <div className="tc-verdict">
        {!problem && (
          <CopyButton
            label={say("Copy verdict", "결론 복사")}
            content={verdict && (() => ({ "text/plain": verdictLine(verdict, source().link) }))}
          />
        )}
        <div className="tc-headline" role="status">
          <Awaited isPending={outcome.isPending} problem={problem}>
            <p>
              {answer}
              {stop}
              <span className="tc-more">{more}</span>
            </p>
          </Awaited>
        </div>
      </div>
      {game.UnderHeadline && <game.UnderHeadline {...form} />}
      <div className="tc-cards">
        {views.filter((view) => !listed.includes(view)).map(cardOf)}
        {chosen && <ViewPicker views={listed} chosen={chosen} editor={editor} />}
        {chosen && cardOf(chosen)}
      </div>
    </>
  );
}

function ViewPicker({ views, chosen, editor }: { views: View[]; chosen: View; editor: Editor }): ReactElement {
  const { language, say } = useLanguage();
  const step = (by: number): void => editor.showView(views.at((views.indexOf(chosen) + by) % views.length)!.id);
  const stepper = (by: number, icon: ReactElement, label: string): ReactElement => (
    <Button size="small" icon={icon} aria-label={label} data-repeats onClick={() => step(by)} />
  );
  const items = views.map(({ id, title }): Item => [id, title[language]]);
  return (
    <div className="tc-view-picker">
      <DropDown
        aria-label={say("View", "보기")}
        items={items}
        value={chosen.id}
        onChoose={(id) => editor.showView(id)}
      />
      {stepper(-1, <ChevronLeftRegular />, say("Previous view", "이전 보기"))}
      {stepper(1, <ChevronRightRegular />, say("Next view", "다음 보기"))}
    </div>
  );
}
