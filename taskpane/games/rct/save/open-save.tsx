import { ProgressBar } from "@fluentui/react-components";
import { type ReactElement, useRef, useState } from "react";
import type { FormProps } from "../../../contract";
import { OpenFile } from "../../../forms/open-file";
import { useLanguage } from "../../../language";
import { useTask } from "../../../page";
import { inputsOfSave, noticeOfSave } from "./imported";
import { readSaveInWorker } from "./read-save";

export function OpenSave({ replace, notify }: FormProps): ReactElement {
  const { language, say } = useLanguage();
  const { isBusy, run } = useTask(notify);
  const [progress, setProgress] = useState(0);
  const reading = useRef<AbortController>(null);

  function open(file: File): void {
    if (isBusy) return;
    setProgress(0);
    run(async () => {
      reading.current = new AbortController();
      const park = await readSaveInWorker(file, language, setProgress, reading.current.signal);
      const opened = inputsOfSave(park);
      replace(() => opened, noticeOfSave(park));
    });
  }

  return (
    <OpenFile
      label={isBusy ? say("Cancel", "취소") : say("Open saved game", "저장 파일 열기")}
      hint={say("Or drop it here. It is not uploaded.", "끌어 놓아도 됩니다. 전송되지 않습니다.")}
      accept=".park,.sv6,.sc6"
      onFile={open}
      onClick={isBusy ? () => reading.current?.abort() : undefined}
    >
      {isBusy && <ProgressBar value={progress} aria-label={say("Reading the saved game", "저장 파일 읽는 중")} />}
    </OpenFile>
  );
}
