// The tables of labels in the manual's pages, written from the fields' declarations.
const { manualSources } = require("../manual/pages");
const { GAMES, loadSource, readText } = require("../project");
const { plain, table } = require("./notation");

/**
 * @typedef {import("../../src/cells").Field} Field
 * @typedef {import("../../src/cells").Language} Language
 * @typedef {import("../../src/cells").TableKind} TableKind
 */

/** @type {typeof import("../../src/cells")} */
const { boundsOf, isFraction, isNumberField, sayIn, showNumber, showPercent } = loadSource("src/cells");

/** @type {TableKind[]} Every kind of table that a game exports from its fields/index.ts. */
const TABLE_KINDS = GAMES.flatMap((game) => Object.values(loadSource(`src/${game}/fields`))).filter(
  (declared) => declared.argument && declared.fields,
);

const MARKED = /^(<!-- labels (\w+) -->\n)[^]*?^(<!-- \/labels -->)/gm;

/** Of a longer list of choices, only the first few are named. */
const CHOICES = { most: 12, samples: 2 };

/** @type {(field: Field, language: Language) => string} What the field may hold. */
function valuesOf(field, language) {
  const say = sayIn(language);
  if (field.kind === "flag") return say("yes or no", "예 또는 아니요");
  if (field.kind === "choice") {
    const names = field.choices.terms.map(({ name }) => name[language]);
    const samples = names.slice(0, CHOICES.samples).join(", ");
    if (names.length <= CHOICES.most) return names.join(", ");
    return say(`${samples} and ${names.length - CHOICES.samples} more`, `${samples} 등 ${names.length}가지`);
  }
  if (!isNumberField(field)) return say("text", "텍스트");
  const { min, max } = field;
  const show = isFraction(field) ? showPercent : showNumber;
  const isSpan = min !== undefined && max !== undefined;
  const range = isSpan
    ? say(`${show(min)} to ${show(max)}`, `${show(min)}부터 ${show(max)}까지`)
    : boundsOf(field)[language];
  const any = isFraction(field) ? say("any percentage", "백분율") : say("any number", "숫자");
  // A form's "×" or "/ 999" says nothing without its figure.
  const [unit] = /^[\p{L}$].*/u.exec((field.symbol ?? field.unit?.symbol)?.[language] ?? "") ?? [];
  const notes = [unit, field.kind === "count" && say("whole", "정수")].filter(Boolean).join(", ");
  const words = field.words?.terms.map(({ name }) => `${say(", or", " 또는")} ${name[language]}`) ?? [];
  return [range || any, notes && ` (${notes})`, ...words].join("");
}

/** @type {(field: Field, language: Language) => string} What a table without the label gets. */
function defaultOf(field, language) {
  if (field.blankMeans) return field.blankMeans[language];
  if (field.kind === "flag") return sayIn(language)("no", "아니요");
  if (field.kind === "text" || field.kind === "custom" || field.list) return "";
  const terms = (field.kind === "choice" ? field.choices : field.words)?.terms;
  const named = terms?.find(({ value }) => value === field.default)?.name[language];
  if (named !== undefined || field.kind === "choice") return named ?? "";
  const value = field.default ?? (field.blank ? NaN : 0);
  return Number.isFinite(value) ? (isFraction(field) ? showPercent : showNumber)(value) : "";
}

/** @type {(kind: TableKind, language: Language) => string} */
function labelTable({ fields, needs }, language) {
  const say = sayIn(language);
  const rows = Object.entries(fields).map(([key, field]) => {
    const isRequired = needs.length > 0 && needs.every((keys) => keys.includes(key));
    const usual = isRequired ? say("required", "필수") : defaultOf(field, language);
    const zeroMeansUsual =
      usual !== "" && !isRequired && isNumberField(field) && field.blank === "default" && !field.refusesZero;
    const repeats = field.list ? say("; may repeat", "; 여러 줄 가능") : "";
    return [
      field.label[language],
      field.label[language === "en" ? "ko" : "en"],
      field.hint?.[language] ?? "",
      valuesOf(field, language) + repeats,
      usual + (zeroMeansUsual ? "°" : ""),
    ].map(plain);
  });
  const header = say("Label|Korean|Meaning|Values|Default", "항목|영어|뜻|값|기본값").split("|");
  const paragraphs = [table([header, ...rows])];
  if (rows.some((row) => row.at(-1)?.endsWith("°"))) {
    paragraphs.push(say("° A blank or a 0 also means this default.", "° 빈 칸이나 0도 이 기본값을 뜻합니다."));
  }
  if (needs.length > 1) {
    const sets = needs.map((keys) => keys.map((key) => `\`${fields[key]?.label[language]}\``).join(say(" and ", ", ")));
    paragraphs.push(
      say(`The table needs ${sets.join(", or else ")}.`, `표에는 ${sets.join(" 항목 또는 ")} 항목이 있어야 합니다.`),
    );
  }
  return paragraphs.join("\n\n");
}

/**
 * Writes a table's labels between `<!-- labels builds -->` and `<!-- /labels -->`.
 * @type {(markdown: string, language: Language, kinds?: TableKind[]) => string}
 */
function withLabels(markdown, language, kinds = TABLE_KINDS) {
  return markdown.replace(MARKED, (_, start, name, end) => {
    const kind = kinds.find(({ argument }) => argument === name);
    if (!kind) throw new Error(`No game's fields/index.ts exports a kind of table whose argument is "${name}".`);
    return `${start}\n${labelTable(kind, language)}\n\n${end}`;
  });
}

/** @type {() => Record<string, string>} The pages that have tables of labels, as they should be, by path. */
function labelledPages() {
  const pages = manualSources().filter((file) => file.endsWith(".md") && readText(file).search(MARKED) >= 0);
  return Object.fromEntries(
    pages.map((file) => [file, withLabels(readText(file), file.endsWith(".ko.md") ? "ko" : "en")]),
  );
}

module.exports = { TABLE_KINDS, labelledPages, withLabels };
