import type { Wording } from "../../../src/cells";
import { checkFileSize, type ImportedPark, importSave, SaveError } from "../../../src/rct/saves";

export interface SaveRequest {
  file: File;
  language: "en" | "ko";
}

export type SaveReply = { progress: number } | { park: ImportedPark } | { problem: Wording };

const reply = (message: SaveReply): void => self.postMessage(message);

self.onmessage = async ({ data: { file, language } }: MessageEvent<SaveRequest>): Promise<void> => {
  try {
    checkFileSize(file.size);
    reply({ park: importSave(new Uint8Array(await file.arrayBuffer()), language, (progress) => reply({ progress })) });
  } catch (thrown) {
    const unreadable = {
      en: `The file could not be read (${String(thrown)}). Choose it again.`,
      ko: `파일을 읽지 못했습니다(${String(thrown)}). 다시 선택하세요.`,
    };
    reply({ problem: thrown instanceof SaveError ? thrown.text : unreadable });
  }
};
