import { proxy } from "comlink";
import { Failure, type Language } from "../../../../src/cells";
import type { ParkRecords } from "../../../../src/rct/saves";
import { connect } from "../../../workers";
import type { SaveReader } from "./read-save.worker";

/** A few damaged bytes can keep the zstd library in one block for minutes. A real save takes under a second in all. */
const LONGEST_STALL_SECONDS = 10;

const STALLED = new Failure({
  en: `This saved game seems damaged: reading it made no progress for ${LONGEST_STALL_SECONDS} seconds. Try an autosave, or save the park again in the game.`,
  ko: `${LONGEST_STALL_SECONDS}초 동안 읽기가 진행되지 않아 저장 파일이 손상된 것으로 보입니다. 자동 저장 파일을 열어 보거나 게임에서 공원을 다시 저장하세요.`,
});

/** Reads a saved game in a worker of its own, whose memory goes with it. Rejects with a Failure. */
export function readSaveInWorker(
  file: File,
  language: Language,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<ParkRecords> {
  const worker = new Worker(new URL("./read-save.worker.ts", import.meta.url));
  let timer: number | undefined;
  return new Promise<ParkRecords>((resolve, reject) => {
    function advance(fraction: number): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => reject(STALLED), 1000 * LONGEST_STALL_SECONDS);
      onProgress(fraction);
    }
    signal.onabort = () =>
      reject(new Failure({ en: "The saved game was not opened.", ko: "저장 파일 열기를 취소했습니다." }));
    connect<SaveReader>(worker)((reader) => reader.read(file, language, proxy(advance))).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
