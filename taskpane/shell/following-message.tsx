import { Link } from "@fluentui/react-components";
import { type ReactElement, useCallback, useMemo, useRef } from "react";
import { inEachLanguage, type Say, sayIn } from "../../src/cells";
import { useLanguage } from "../language";
import { usePage } from "../page";
import type { Editor } from "../state/editor";
import type { Following } from "../state/following";
import { addressOf } from "../workbook/areas";
import { readFollowed, type Reading } from "../workbook/follow";
import { useCells } from "../workbook/use-cells";
import { Message } from "./message";

interface FollowingProps {
  editor: Editor;
  following: Following;
  /** Its game is the one in sight. */
  isShown: boolean;
}

/** Keeps the form equal to the cells that it follows, out of sight too, and says how the two stand. */
export function FollowingMessage({ editor, following, isShown }: FollowingProps): ReactElement | null {
  const { language, say } = useLanguage();
  const { workbook, notify } = usePage();
  const { game } = editor;
  const isInUse = following === editor.following;
  const lastGood = useRef<Reading>(undefined);
  const read = useMemo(
    () => (following.hasParted ? undefined : () => readFollowed(workbook, game, following)),
    [workbook, game, following],
  );
  const take = useCallback(
    (reading: Reading) => {
      if (!reading.problem) lastGood.current = reading;
      // The player may have edited the form while the cells were being read.
      if (!lastGood.current || !editor.state.followings?.includes(following)) return;
      const taken = lastGood.current.applyTo(editor.inputs);
      // The sheet of another mode must not change an input that both modes have, such as the terrain.
      editor.takeFollowed(isInUse ? taken : (game.withOtherMode?.(editor.inputs, taken) ?? editor.inputs));
    },
    [editor, game, following, isInUse],
  );
  const reading = useCells(workbook, read, take);
  if (!isShown || !isInUse) return null;

  const stop = { label: say("Stop", "중지"), run: () => editor.follow(undefined) };
  async function resume(): Promise<void> {
    const { applyTo, problem } = await readFollowed(workbook, game, following);
    // What the player typed must not pass for the sheet's last good values.
    if (problem) return notify({ intent: "error", text: problem });
    // As a step, so that Undo brings it back.
    editor.replace(applyTo);
    editor.follow({ ...following, hasParted: false });
  }

  const text = inEachLanguage((each) => standing(following, reading, sayIn(each)));
  if (following.hasParted) {
    const action = { label: say("Follow the sheet again", "다시 시트 따라가기"), run: resume };
    return <Message notice={{ intent: "warning", text }} action={action} onDismiss={stop.run} />;
  }
  if (reading?.problem || reading?.isManual) return <Message notice={{ intent: "warning", text }} action={stop} />;
  return (
    <p className="tc-following tc-hint" role="status">
      {text[language]}{" "}
      <Link inline onClick={stop.run}>
        {stop.label}
      </Link>
    </p>
  );
}

function standing({ isSheet, hasParted }: Following, reading: Reading | undefined, say: Say): string {
  if (hasParted)
    return say(
      "The form was changed here, so it no longer matches the sheet.",
      "여기서 입력을 고쳐서 이제 시트와 내용이 다릅니다.",
    );
  if (!reading) return say("These are the sheet's values as last read.", "시트에서 마지막으로 읽은 값입니다.");
  const { areas, problem, isManual } = reading;
  const [sheet, addresses] = [areas[0]?.sheetName, areas.map((area) => addressOf(area)).join(", ")];
  const named = isSheet ? say(`the sheet "${sheet}"`, `"${sheet}" 시트`) : say(addresses, `${addresses} 범위`);
  const place = sheet === undefined ? say("the followed range", "따라가던 범위") : named;
  if (problem) {
    return say(
      `The pane shows the last good values of ${place}. ${problem.en}`,
      `${place}의 마지막 정상 값을 보여 주고 있습니다. ${problem.ko}`,
    );
  }
  if (!isManual) return say(`Following ${place}, until you edit here.`, `여기서 고치기 전까지 ${place}를 따라갑니다.`);
  return say(
    `Calculation is manual, so the results on ${place} may be older than the pane's. Press F9 to bring them up to date.`,
    `계산 옵션이 수동이어서 ${place}의 결과가 작업창보다 오래되었을 수 있습니다. F9를 눌러 다시 계산하세요.`,
  );
}
