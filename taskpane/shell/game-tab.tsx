import { type ReactElement, type ReactNode, useMemo } from "react";
import { firstFault } from "../forms/faults";
import { useLanguage } from "../language";
import { Answers } from "./answers";
import { Commands, type CommandsProps } from "./commands";
import { FollowingMessage } from "./following-message";

interface GameTabProps extends Omit<CommandsProps, "question"> {
  isShown: boolean;
  isWide: boolean;
  /** The pane's own. Like the commands they stand at the foot, where they never push the answer down. */
  messages: ReactNode;
}

export function GameTab({ isShown, isWide, messages, ...commands }: GameTabProps): ReactElement {
  const { language, say } = useLanguage();
  const { workbook, game, editor, form } = commands;
  const { inputs } = form;
  const { following } = editor;
  const fault = isShown ? firstFault(game.tables, inputs, language) : undefined;
  const current = useMemo(() => ({ game: game.id, inputs, language }), [game, inputs, language]);
  const isUnanswered = fault?.isBlank || !game.views.some(({ when }) => when?.(inputs) ?? true);
  const question = fault === undefined ? current : undefined;

  return (
    <>
      {isShown && <h2 className="tc-unseen">{game.title[language]}</h2>}
      {isShown && game.Top && <game.Top {...form} />}
      {isShown && (
        <div className="tc-game" data-unanswered={isUnanswered || undefined}>
          <Answers
            game={game}
            form={form}
            question={question}
            fault={fault}
            isWide={isWide}
            viewId={editor.state.view}
            onView={(id) => editor.showView(id)}
          />
          <section className="tc-form" aria-label={say("Inputs", "입력")}>
            <game.Form {...form} />
          </section>
        </div>
      )}
      {isShown && messages}
      {following && (
        <FollowingMessage workbook={workbook} game={game} editor={editor} following={following} isShown={isShown} />
      )}
      {isShown && <Commands {...commands} question={question} />}
    </>
  );
}
