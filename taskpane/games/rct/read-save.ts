import { badInput } from "../../../src/cells";
import type { ImportedPark } from "../../../src/rct/saves";
import type { SaveReply, SaveRequest } from "./read-save.worker";

/** Reads a saved game in a worker of its own, whose memory goes with it. Rejects with a CellError. */
export function readSave(
  request: SaveRequest,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<ImportedPark> {
  const worker = new Worker(new URL("./read-save.worker.ts", import.meta.url));
  return new Promise<ImportedPark>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<SaveReply>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("park" in data) resolve(data.park);
      else reject(badInput(data.problem.en, data.problem.ko));
    };
    worker.onerror = () =>
      reject(
        badInput(
          "The reader of saved games could not start. Check the connection and try again.",
          "저장 파일을 읽는 기능을 시작하지 못했습니다. 연결을 확인하고 다시 시도하세요.",
        ),
      );
    signal.onabort = () => reject(badInput("The saved game was not opened.", "저장 파일 열기를 취소했습니다."));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
