import { Button, ProgressBar } from "@fluentui/react-components";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLanguage } from "../../language";
import { useTask } from "../../shell/use-task";
import type { FormProps } from "../game";
import { inputsOfSave, noticeOfSave } from "./imported";
import { readSave } from "./read-save";

/** Opens a saved game from a picker, or from a drop anywhere on the pane. */
export function OpenSave({ inputs, replace, notify }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const [progress, setProgress] = useState(0);
  const [isOver, setIsOver] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const reading = useRef<AbortController>(null);

  function open(file: File | undefined): void {
    if (!file || isBusy) return;
    setProgress(0);
    run(async () => {
      reading.current = new AbortController();
      const park = await readSave(file, language, setProgress, reading.current.signal);
      const opened = inputsOfSave(park, inputs);
      replace(() => opened, noticeOfSave(park));
    });
  }

  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const pane = picker.current?.closest<HTMLElement>(".tc-pane");
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      pane?.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div className="tc-drop" data-over={isOver || undefined}>
      <Button
        size="small"
        icon={<FolderOpenRegular />}
        onClick={() => (isBusy ? reading.current?.abort() : picker.current?.click())}
      >
        {isBusy ? say("Cancel", "취소") : say("Open saved game", "저장 파일 열기")}
      </Button>
      <span className="tc-hint">
        {say(
          "Or drop a .park, .sv6 or .sc6 here. It never leaves this machine.",
          ".park, .sv6, .sc6 파일을 끌어 놓아도 됩니다. 파일은 이 기기 밖으로 나가지 않습니다.",
        )}
      </span>
      {isBusy && <ProgressBar value={progress} aria-label={say("Reading the saved game", "저장 파일 읽는 중")} />}
      <input
        ref={picker}
        type="file"
        accept=".park,.sv6,.sc6"
        hidden
        onChange={({ target }) => {
          open(target.files?.[0]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </div>
  );
}
