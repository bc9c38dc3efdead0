import { Failure, showNumber } from "../cells";

const MEGABYTE = 1024 * 1024;
export const FILE_LIMITS = {
  bytes: 32 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  cells: 500_000,
  workbookCells: 1_000_000,
  columns: 16_384,
};

export function checkBytes(bytes: number, limit = FILE_LIMITS.bytes): void {
  if (bytes <= limit) return;
  throw new Failure({
    en: `It holds more than ${limit / MEGABYTE} MB, which is the limit. Save only the table that you need.`,
    ko: `크기가 한도인 ${limit / MEGABYTE}MB를 넘습니다. 필요한 표만 따로 저장하세요.`,
  });
}

export function checkCells(rows: number, columns: number): void {
  if (rows * columns <= FILE_LIMITS.cells && columns <= FILE_LIMITS.columns) return;
  const [cellLimit, columnLimit] = [showNumber(FILE_LIMITS.cells), showNumber(FILE_LIMITS.columns)];
  throw new Failure({
    en: `It is past the limit of ${cellLimit} cells or ${columnLimit} columns. Save only the table that you need.`,
    ko: `셀 ${cellLimit}개 또는 열 ${columnLimit}개 한도를 넘습니다. 필요한 표만 따로 저장하세요.`,
  });
}
