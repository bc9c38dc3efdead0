import {
  badInput,
  CellError,
  clip,
  type CustomField,
  type Figure,
  type Formula,
  nameKey,
  noAnswer,
  orThrow,
  parseNumber,
  type Plain,
  quote,
  valueFormula,
  Vocabulary,
  type Wording,
} from "../../cells";
import { checkDeadline } from "../../math/deadline";
import { type Build, hitOf } from "../rules/build";
import { crossover } from "../rules/damage";
import { buildsReader, requireWeaponsToCompare } from "./builds";

export const CROSSOVER: Formula = (builds, first, second) => {
  const records = buildsReader.read(builds).slots.filter((slot) => slot !== undefined);
  const choice = (label: Wording, position: number): CustomField<Build> => ({
    kind: "custom",
    label,
    read(cell, subject) {
      checkDeadline();
      return findBuild(records, parseNumber(String(cell)) === 0 ? position : cell, subject);
    },
  });
  const fields = [choice({ en: "first", ko: "첫째 빌드" }, 1), choice({ en: "second", ko: "둘째 빌드" }, 2)] as const;
  return valueFormula(fields, tieOf, "percent")(first, second);
};

/** The tooltip skill at which two builds deal the same. */
export function tieOf(one: Build, other: Build): Figure {
  requireWeaponsToCompare([one, other]);
  const [hit, rival] = [hitOf({ ...one, skill: 1 }), hitOf({ ...other, skill: 1 })];
  const found = crossover(hit, rival);
  if (typeof found === "number") return found;
  const [first, second] = [one, other].map(({ name }) => clip(name, 60));
  if (!found) {
    return noAnswer({
      en: `${first} and ${second} are equal at every skill, so there is no crossover.`,
      ko: `${first}, ${second} 두 빌드는 모든 스킬 퍼뎀에서 데미지가 같아 교차점이 없습니다.`,
    });
  }
  const winner = found === hit ? first : second;
  return noAnswer({
    en: `${winner} always wins: it is the stronger at every skill, so the builds never cross.`,
    ko: `모든 스킬 퍼뎀에서 ${winner} 빌드가 더 강해 교차점이 없습니다.`,
  });
}

/** A number is a position, and text is a name before it is a position. A bad build matters only if it is asked for. */
function findBuild(records: readonly (Build | CellError)[], cell: Plain, subject: Wording): Build {
  const text = typeof cell === "string" ? cell.trim() : quote(cell);
  const position = parseNumber(text);
  const placed = position === undefined ? undefined : records[position - 1];
  if (placed && typeof cell === "number") return orThrow(placed);

  const builds = records.filter((record): record is Build => !(record instanceof CellError));
  const exact = builds.filter(({ name }) => name === text);
  const key = position === undefined ? nameKey(text) : "";
  const [named, another] = exact.length > 0 || key === "" ? exact : builds.filter(({ name }) => nameKey(name) === key);
  if (another) {
    throw badInput({
      en: `${subject.en} is ${quote(text)}, which several builds are called. Give its position, or rename one.`,
      ko: `${subject.ko} 값 ${quote(text)}에 해당하는 빌드가 여러 개입니다. 순번으로 지정하거나 이름을 바꾸세요.`,
    });
  }
  const found = named ?? placed ?? (position === undefined && records.find((record) => record instanceof CellError));
  if (found) return orThrow(found);
  if (position !== undefined) throw noSuchPosition(position, records.length, subject);
  throw new Vocabulary(builds.map(({ name }) => ({ value: name, name: { en: name, ko: name } }))).refuse(text, {
    en: `${subject.en} is ${quote(text)}, but no build has that name.`,
    ko: `${subject.ko} 값 ${quote(text)}에 해당하는 빌드가 없습니다.`,
  });
}

function noSuchPosition(position: number, count: number, subject: Wording): CellError {
  if (count === 1) {
    return badInput({
      en: `${subject.en} is ${position}, but builds holds only one build. Select a table of two or more.`,
      ko: `${subject.ko} 값이 ${position}인데 표에 빌드가 하나뿐입니다. 빌드가 둘 이상인 표를 선택하세요.`,
    });
  }
  return badInput({
    en: `${subject.en} is ${position}, but the table has ${count} builds. Give a position from 1 to ${count}, or a name.`,
    ko: `${subject.ko} 값이 ${position}인데 표의 빌드는 ${count}개입니다. 1부터 ${count}까지의 순번이나 빌드 이름을 입력하세요.`,
  });
}
