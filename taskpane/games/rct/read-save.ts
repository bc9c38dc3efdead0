import { proxy } from "comlink";
import { Failure, type Language } from "../../../src/cells";
import type { ImportedPark } from "../../../src/rct/saves";
import { connect } from "../../workers";
import type { SaveReader } from "./read-save.worker";

/** Reads a saved game in a worker of its own, whose memory goes with it. Rejects with a Failure. */
export function readSave(
  file: File,
  language: Language,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<ImportedPark> {
  const worker = new Worker(new URL("./read-save.worker.ts", import.meta.url));
  return new Promise<ImportedPark>((resolve, reject) => {
    signal.onabort = () => reject(new Failure("The saved game was not opened.", "저장 파일 열기를 취소했습니다."));
    connect<SaveReader>(worker)((reader) => reader.read(file, language, proxy(onProgress))).then(resolve, reject);
  }).finally(() => worker.terminate());
}
