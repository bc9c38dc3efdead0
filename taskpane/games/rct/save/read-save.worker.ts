import { Failure, type Language } from "../../../../src/cells";
import { checkFileSize, type ParkRecords, recordsOfSave } from "../../../../src/rct/saves";
import { serve } from "../../../workers";

const SAVE_READER = {
  async read(file: File, language: Language, onProgress: (fraction: number) => void): Promise<ParkRecords> {
    checkFileSize(file.size);
    const bytes = await file.arrayBuffer().catch((thrown: unknown) => {
      throw new Failure({
        en: `The file could not be read (${String(thrown)}). Choose it again.`,
        ko: `파일을 읽지 못했습니다(${String(thrown)}). 다시 선택하세요.`,
      });
    });
    // Starts the pane's watch for a stall, which the time to load this worker must not count against.
    onProgress(0);
    return recordsOfSave(new Uint8Array(bytes), language, onProgress);
  },
};

export type SaveReader = typeof SAVE_READER;

serve(SAVE_READER);
