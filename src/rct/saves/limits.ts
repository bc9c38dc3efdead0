import { Failure } from "../../cells";

const MEGABYTE = 2 ** 20;
const FILE_MEGABYTES = 64;
const UNPACKED_MEGABYTES = 256;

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
