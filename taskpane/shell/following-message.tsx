import { Link } from "@fluentui/react-components";
import { type ReactElement, useCallback, useMemo, useRef } from "react";
import type { Wording } from "../../src/cells";
import { useLanguage } from "../language";
import { usePage } from "../page";
import type { Editor } from "../state/editor";
import type { Following } from "../state/following";
import { addressOf } from "../workbook/addresses";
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

  const resume = async (): Promise<void> => {
    const { applyTo, problem } = await readFollowed(workbook, game, following);
    // What the player typed must not pass for the sheet's last good values.
    if (problem) return notify({ intent: "error", text: problem });
    // As a step, so that Undo brings it back.
    editor.replace(applyTo);
    editor.follow({ ...following, hasParted: false });
  };

  if (following.hasParted) {
    const text = {
      en: "The form was changed here, so it no longer matches the sheet.",
      ko: "여기서 입력을 고쳐서 이제 시트와 내용이 다릅니다.",
    };
    return (
      <Message
        notice={{ intent: "warning", text }}
        action={{ label: say("Follow the sheet again", "다시 시트 따라가기"), run: () => void resume() }}
        onDismiss={() => editor.follow(undefined)}
      />
    );
  }
  const text = standing(following, reading);
  const stop = { label: say("Stop", "중지"), run: () => editor.follow(undefined) };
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

function standing({ isSheet }: Following, reading: Reading | undefined): Wording {
  if (!reading) return { en: "These are the sheet's values as last read.", ko: "시트에서 마지막으로 읽은 값입니다." };
  const { areas, problem, isManual } = reading;
  const [sheet, addresses] = [areas[0]?.sheetName, areas.map((area) => addressOf(area)).join(", ")];
  const place: Wording =
    sheet === undefined
      ? { en: "the followed range", ko: "따라가던 범위" }
      : isSheet
        ? { en: `the sheet "${sheet}"`, ko: `"${sheet}" 시트` }
        : { en: addresses, ko: `${addresses} 범위` };
  if (!problem && isManual) {
    return {
      en: `Calculation is manual, so the results on ${place.en} may be older than the pane's. Press F9 to bring them up to date.`,
      ko: `계산 옵션이 수동이어서 ${place.ko}의 결과가 작업창보다 오래되었을 수 있습니다. F9를 눌러 다시 계산하세요.`,
    };
  }
  if (!problem)
    return { en: `Following ${place.en}, until you edit here.`, ko: `여기서 고치기 전까지 ${place.ko}를 따라갑니다.` };
  return {
    en: `The pane shows the last good values of ${place.en}. ${problem.en}`,
    ko: `${place.ko}의 마지막 정상 값을 보여 주고 있습니다. ${problem.ko}`,
  };
}
