import { badInput, type CellError, quote, showPercent, type Wording } from "../../cells";

/** 75% typed where points belong arrives as 0.75, and would show a believable nothing. */
export function percentageAsPoints(points: number, subject: Wording): CellError | undefined {
  if (points >= 2 || Number.isInteger(points)) return undefined;
  const [typed, percent] = [quote(points), showPercent(points)];
  return badInput({
    en: `${subject.en} is ${typed}, which looks like the percentage ${percent}. Give stat points, such as 9000; ELS.POINTS(${percent}) finds those that show it.`,
    ko: `${subject.ko} 값 ${typed}은(는) 퍼센트(${percent})로 보입니다. 9000처럼 수치를 입력하세요. 그 퍼센트에 필요한 수치는 ELS.POINTS(${percent})로 구합니다.`,
  });
}

/** An attack of 17.373 is 17,373 as much of Europe writes it. */
export function pointForThousands(attack: number, subject: Wording): CellError | undefined {
  if (!/^[1-9]\d{0,2}\.\d{1,3}$/.test(String(attack))) return undefined;
  const meant = Math.round(attack * 1_000);
  return badInput({
    en: `${subject.en} is ${attack}, whose point may mark thousands. Type ${meant}, or a whole number.`,
    ko: `${subject.ko} 값 ${attack}의 점은 천 단위 구분일 수 있습니다. ${meant}처럼 정수로 입력하세요.`,
  });
}
