import { Failure } from "../../cells";

const MEGABYTE = 2 ** 20;
const FILE_MEGABYTES = 64;
const UNPACKED_MEGABYTES = 256;

export function truncated(): Failure {
  return new Failure({
    en: "This file is truncated: it ends before the saved game does. Copy or download it again, or save the park again in the game.",
    ko: "파일이 중간에 잘려 있습니다. 다시 복사하거나 내려받으세요. 게임에서 공원을 다시 저장해도 됩니다.",
  });
}

export function foreign(): Failure {
  return new Failure({
    en: "This is not a RollerCoaster Tycoon 2 or OpenRCT2 saved game. Choose a .sv6, .sc6 or .park file. For a .sv4, .sc4 or .sea file, open it in OpenRCT2 and save it as .park first.",
    ko: "롤러코스터 타이쿤 2나 OpenRCT2의 저장 파일이 아닙니다. .sv6, .sc6, .park 파일을 선택하세요. .sv4, .sc4, .sea 파일은 먼저 OpenRCT2에서 열어 .park로 저장하세요.",
  });
}

export function tooNew(version: number, newest: number): Failure {
  return new Failure({
    en: `This file is too new: it needs a reader of .park version ${version}, and this one reads up to ${newest}. Update the add-in, or type the park's figures in.`,
    ko: `너무 새로운 버전의 파일입니다. .park 버전 ${version}을(를) 읽을 수 있어야 하는데 지금은 ${newest}까지만 지원합니다. 추가 기능을 업데이트하거나 공원 수치를 직접 입력하세요.`,
  });
}

/** What can be damaged, as a message names it. */
const PARTS = {
  packing: { en: "packed data", ko: "압축 데이터" },
  contents: { en: "table of contents", ko: "목차" },
  objects: { en: "object list", ko: "오브젝트 목록" },
  scenario: { en: "scenario data", ko: "시나리오 정보" },
  date: { en: "date", ko: "날짜" },
  park: { en: "park data", ko: "공원 정보" },
  rides: { en: "ride list", ko: "놀이기구 목록" },
} as const;

export type Part = keyof typeof PARTS;

/** For the parts that a park is still of use without. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Failure) return undefined;
    throw thrown;
  }
}

export function damaged(part: Part): Failure {
  return new Failure({
    en: `This saved game is damaged: its ${PARTS[part].en} cannot be read. Try an autosave, or save the park again in the game.`,
    ko: `저장 파일이 손상되었습니다. ${PARTS[part].ko} 부분을 읽을 수 없습니다. 자동 저장 파일을 열어 보거나 게임에서 공원을 다시 저장하세요.`,
  });
}

/** Throws a Failure for a file of more bytes than the reader takes. */
export function checkFileSize(bytes: number): void {
  if (bytes <= FILE_MEGABYTES * MEGABYTE) return;
  const size = Math.ceil(bytes / MEGABYTE);
  throw new Failure({
    en: `This file is too large: it is ${size} MB, and the limit is ${FILE_MEGABYTES} MB. Check that it is a saved game, or type the park's figures in.`,
    ko: `파일이 너무 큽니다. 한도는 ${FILE_MEGABYTES}MB인데 이 파일은 ${size}MB입니다. 저장 파일이 맞는지 확인하거나 공원 수치를 직접 입력하세요.`,
  });
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes <= UNPACKED_MEGABYTES * MEGABYTE) return;
  throw new Failure({
    en: `This file is too large: it unpacks to over the limit of ${UNPACKED_MEGABYTES} MB. Try another save, or type the park's figures in.`,
    ko: `파일이 너무 큽니다. 압축을 풀면 한도인 ${UNPACKED_MEGABYTES}MB를 넘습니다. 다른 저장 파일을 열거나 공원 수치를 직접 입력하세요.`,
  });
}
