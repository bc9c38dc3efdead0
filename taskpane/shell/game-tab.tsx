import { type ReactElement, useMemo } from "react";
import { firstFault } from "../forms/faults";
import { useLanguage } from "../language";
import { addressOf } from "../workbook/addresses";
import { type Followed, useFollowing } from "../workbook/use-following";
import { Answers } from "./answers";
import { Commands, type CommandsProps } from "./commands";
import { Message } from "./message";
import type { Notice } from "../messages";

interface GameTabProps extends Omit<CommandsProps, "question" | "followSelection"> {
  /** A tab out of sight draws nothing, but goes on following its cells. */
  isShown: boolean;
  isWide: boolean;
  viewId: string | undefined;
  onView(id: string): void;
}

export function GameTab({ isShown, isWide, viewId, onView, ...commands }: GameTabProps): ReactElement | null {
  const { language, say } = useLanguage();
  const { workbook, game, form } = commands;
  const { followed, followSelection, stop } = useFollowing(workbook, game, form);
  const fault = firstFault(game.tables, form.inputs, language);
  const current = useMemo(() => ({ game: game.id, inputs: form.inputs, language }), [game, form.inputs, language]);
  const question = fault === undefined ? current : undefined;
  if (!isShown) return null;

  return (
    <>
      <h2 className="tc-unseen">{game.title[language]}</h2>
      <Commands {...commands} question={question} followSelection={followSelection} />
      {followed.map((entry) => (
        <Message
          key={entry.table.key}
          notice={followingNotice(entry)}
          action={{ label: say("Stop", "중지"), run: () => stop(entry.table.key) }}
        />
      ))}
      {game.Top && <game.Top {...form} />}
      <div className="tc-game">
        <Answers
          game={game}
          form={form}
          question={question}
          fault={fault}
          isWide={isWide}
          viewId={viewId}
          onView={onView}
        />
        <section className="tc-form" aria-label={say("Inputs", "입력")}>
          <game.Form {...form} />
        </section>
      </div>
    </>
  );
}

function followingNotice({ area, problem }: Followed): Notice {
  const address = addressOf(area);
  if (!problem) {
    const text = {
      en: `Following ${address}, until you edit it here.`,
      ko: `여기서 고치기 전까지 ${address} 범위를 따라갑니다.`,
    };
    return { intent: "info", text };
  }
  const text = {
    en: `The pane shows the last good values of ${address}. ${problem.en}`,
    ko: `${address} 범위의 마지막 정상 값을 보여 주고 있습니다. ${problem.ko}`,
  };
  return { intent: "warning", text };
}
