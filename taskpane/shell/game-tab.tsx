import { type ReactElement, useMemo } from "react";
import { firstFault } from "../forms/faults";
import { useLanguage } from "../language";
import { SourceContext } from "../share/context";
import { gameSource } from "../share/source";
import { Answers } from "./answers";
import { Commands, type CommandsProps } from "./commands";
import { FollowingMessage } from "./following-message";

interface GameTabProps extends Omit<CommandsProps, "question"> {
  isShown: boolean;
  isWide: boolean;
}

export function GameTab({ isShown, isWide, ...commands }: GameTabProps): ReactElement {
  const { language, say } = useLanguage();
  const { workbook, game, editor, form } = commands;
  const { inputs } = form;
  const { following, view } = editor.state;
  const fault = isShown ? firstFault(game.tables, inputs, language) : undefined;
  const current = useMemo(() => ({ game: game.id, inputs, language }), [game, inputs, language]);
  const isUnanswered = fault?.isBlank || !game.views.some(({ when }) => when?.(inputs) ?? true);
  const question = fault === undefined ? current : undefined;

  return (
    <>
      {isShown && <h2 className="tc-unseen">{game.title[language]}</h2>}
      {isShown && <Commands {...commands} question={question} />}
      {following && (
        <FollowingMessage workbook={workbook} game={game} editor={editor} following={following} isShown={isShown} />
      )}
      {isShown && game.Top && <game.Top {...form} />}
      {isShown && (
        <div className="tc-game" data-unanswered={isUnanswered || undefined}>
          <SourceContext value={() => gameSource(game, inputs, language)}>
            <Answers
              game={game}
              form={form}
              question={question}
              fault={fault}
              isWide={isWide}
              viewId={view}
              onView={(id) => editor.showView(id)}
            />
          </SourceContext>
          <section className="tc-form" aria-label={say("Inputs", "입력")}>
            <game.Form {...form} />
          </section>
        </div>
      )}
    </>
  );
}
