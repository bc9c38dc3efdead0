import { Button, MenuItem, Spinner, useRestoreFocusTarget } from "@fluentui/react-components";
import { ArrowRedoRegular } from "@fluentui/react-icons/svg/arrow-redo";
import { ArrowUndoRegular } from "@fluentui/react-icons/svg/arrow-undo";
import { LinkRegular } from "@fluentui/react-icons/svg/link";
import { type ReactElement, useState } from "react";
import type { FormProps } from "../contract";
import { firstFault } from "../forms/filled-form";
import { IconButton, MoreMenu } from "../icon-button";
import { useLanguage } from "../language";
import { usePage, useTask } from "../page";
import { useCopy } from "../share/copy-button";
import { linkTo } from "../share/source";
import type { Editor } from "../state/editor";
import { followSelection, sheetFollowing } from "../workbook/follow";
import { LinkDialog } from "./link-dialog";
import { ask } from "./worker/ask";

interface CommandsProps {
  editor: Editor;
  form: FormProps;
  travel(to: "past" | "future"): void;
}

/** What a game's tab does with the workbook, its history and links. */
export function Commands({ editor, form, travel }: CommandsProps): ReactElement {
  const { game } = editor;
  const { workbook, openLink, chartSelection } = usePage();
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(form.notify);
  const [asksForLink, setAsksForLink] = useState(false);
  const { copy, dialog } = useCopy();
  const dialogOpener = useRestoreFocusTarget();

  async function create(): Promise<void> {
    const current = { game: game.id, inputs: editor.inputs, language };
    const takenNames = await workbook.sheetNames();
    const layout = await ask("slow", (service) => service.sheet(current, takenNames));
    const following = await sheetFollowing(workbook, await workbook.addSheets(layout.sheets), layout);
    const { name } = layout.sheets[0]!;
    // What the player typed while the sheet was being made is not on it, and must not be replaced by what is.
    editor.follow({ ...following, hasParted: editor.inputs !== current.inputs }, current.inputs);
    const { leftOut } = layout;
    const [en, ko] = leftOut.length > 0 ? [" These parts were left out:", " 다음 부분은 빠졌습니다:"] : ["", ""];
    form.notify({
      intent: leftOut.length > 0 ? "warning" : "success",
      text: { en: `Created the sheet "${name}".${en}`, ko: `"${name}" 시트를 만들었습니다.${ko}` },
      details: leftOut.map((line) => ({ en: line, ko: line })),
    });
  }

  async function takeSelection(): Promise<void> {
    const address = await followSelection(workbook, editor);
    const text = { en: `Read ${address} into the form.`, ko: `${address} 범위를 입력란으로 가져왔습니다.` };
    form.notify({ intent: "success", text });
  }

  async function copyLink(): Promise<void> {
    if (!(await copy({ "text/plain": linkTo(game, form.inputs) }))) return;
    form.notify({ intent: "success", text: { en: "Link copied.", ko: "링크를 복사했습니다." } });
  }

  function reset(): void {
    const text = { en: "The example is back.", ko: "예제로 되돌렸습니다." };
    form.replace((current) => game.example(language, current), { intent: "info", text });
  }

  function startEmpty(): void {
    const text = { en: "The form is empty.", ko: "입력을 모두 비웠습니다." };
    form.replace((current) => game.empty(language, current), { intent: "info", text });
  }

  const arrow = (to: "past" | "future", icon: ReactElement, label: string): ReactElement => (
    <IconButton
      icon={icon}
      label={label}
      disabledFocusable={!editor.state[to]?.length}
      data-repeats
      onClick={() => travel(to)}
    />
  );
  const copyLabel = say("Copy link", "링크 복사");
  return (
    <div className="tc-commands">
      <Button
        size="small"
        appearance="primary"
        disabledFocusable={isBusy || firstFault(game.tables, form.inputs, language) !== undefined}
        onClick={() => run(create)}
      >
        {say("Create sheet", "시트 만들기")}
      </Button>
      <Button size="small" disabledFocusable={isBusy} onClick={() => run(takeSelection)}>
        {say("Use selection", "선택 영역 사용")}
      </Button>
      <span className="tc-spacer">
        {isBusy && <Spinner size="extra-tiny" aria-label={say("Working", "작업 중")} />}
      </span>
      {arrow("past", <ArrowUndoRegular />, say("Undo the last change", "마지막 변경 취소"))}
      {arrow("future", <ArrowRedoRegular />, say("Redo the change", "변경 다시 실행"))}
      <IconButton icon={<LinkRegular />} label={copyLabel} {...dialogOpener} onClick={() => run(copyLink)} />
      <MoreMenu label={say("More commands", "명령 더 보기")} {...dialogOpener}>
        <MenuItem onClick={startEmpty}>{say("Start empty", "빈 상태로 시작")}</MenuItem>
        <MenuItem onClick={reset}>{say("Reset to the example", "예제로 되돌리기")}</MenuItem>
        <MenuItem onClick={() => setAsksForLink(true)}>{say("Open a link…", "링크 열기…")}</MenuItem>
        <MenuItem onClick={() => run(chartSelection)}>{say("Chart the selection", "선택 영역을 차트로")}</MenuItem>
      </MoreMenu>
      {asksForLink && <LinkDialog onOpen={openLink} onClose={() => setAsksForLink(false)} />}
      {dialog}
    </div>
  );
}
