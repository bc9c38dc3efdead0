import {
  Button,
  Menu,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  Spinner,
  useRestoreFocusTarget,
} from "@fluentui/react-components";
import { LinkRegular } from "@fluentui/react-icons/svg/link";
import { MoreHorizontalRegular } from "@fluentui/react-icons/svg/more-horizontal";
import { type ReactElement, useState } from "react";
import { ask } from "../answers/ask";
import type { Question } from "../answers/service";
import type { FormProps, Game } from "../games/game";
import { IconButton } from "../icon-button";
import { useLanguage } from "../language";
import { writeLink } from "../state/link";
import { createSheet } from "../workbook/place";
import type { Workbook } from "../workbook/workbook";
import { LinkDialog } from "./link-dialog";
import { useTask } from "./use-task";

export interface CommandsProps {
  workbook: Workbook;
  game: Game;
  form: FormProps;
  /** Undefined while the form has a fault. */
  question: Question | undefined;
  followSelection(): Promise<void>;
  openLink(link: string): void;
  undo: (() => void) | undefined;
}

/** What a game's tab does with the workbook and with links. */
export function Commands({
  workbook,
  game,
  form,
  question,
  followSelection,
  openLink,
  undo,
}: CommandsProps): ReactElement {
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(form.notify);
  const [dialog, setDialog] = useState<{ link?: string }>();
  const dialogOpener = useRestoreFocusTarget();

  async function create(current: Question): Promise<void> {
    const layout = await ask("slow", (service) => service.sheet(current));
    const [name, { leftOut }] = [await createSheet(workbook, game.sheetName[language], layout), layout];
    const [en, ko] = leftOut.length > 0 ? [" These parts were left out:", " 다음 부분은 빠졌습니다:"] : ["", ""];
    form.notify({
      intent: leftOut.length > 0 ? "warning" : "success",
      text: { en: `Created the sheet "${name}".${en}`, ko: `"${name}" 시트를 만들었습니다.${ko}` },
      details: leftOut.map((line) => ({ en: line, ko: line })),
    });
  }

  async function copyLink(): Promise<void> {
    const link = writeLink(new URL("index.html", location.href).href, {
      game,
      inputs: game.forLink?.(form.inputs) ?? form.inputs,
    });
    try {
      await navigator.clipboard.writeText(link);
      form.notify({ intent: "success", text: { en: "Link copied.", ko: "링크를 복사했습니다." } });
    } catch {
      setDialog({ link });
    }
  }

  function reset(): void {
    const text = { en: "The example is back.", ko: "예제로 되돌렸습니다." };
    form.replace((current) => game.example(language, current), { intent: "info", text });
  }

  const [copyLabel, moreLabel] = [say("Copy link", "링크 복사"), say("More commands", "명령 더 보기")];
  return (
    <div className="tc-commands">
      <Button
        size="small"
        appearance="primary"
        disabledFocusable={isBusy || !question}
        onClick={() => question && run(() => create(question))}
      >
        {say("Create sheet", "시트 만들기")}
      </Button>
      <Button size="small" disabledFocusable={isBusy} onClick={() => run(followSelection)}>
        {say("Use selection", "선택 영역 사용")}
      </Button>
      <span className="tc-spacer">
        {isBusy && <Spinner size="extra-tiny" aria-label={say("Working", "작업 중")} />}
      </span>
      <IconButton icon={<LinkRegular />} label={copyLabel} {...dialogOpener} onClick={() => run(copyLink)} />
      <Menu>
        <MenuTrigger disableButtonEnhancement>
          <IconButton icon={<MoreHorizontalRegular />} label={moreLabel} {...dialogOpener} />
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuItem onClick={() => setDialog({})}>{say("Open a link…", "링크 열기…")}</MenuItem>
            <MenuItem disabled={!undo} onClick={undo}>
              {say("Bring back the previous inputs", "이전 입력 되살리기")}
            </MenuItem>
            <MenuItem onClick={reset}>{say("Reset to the example", "예제로 되돌리기")}</MenuItem>
          </MenuList>
        </MenuPopover>
      </Menu>
      {dialog && <LinkDialog link={dialog.link} onOpen={openLink} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
