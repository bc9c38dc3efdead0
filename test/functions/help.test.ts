import { argumentFields } from "./argument-fields";
import { readKoreanHelp } from "../../scripts/build/help";
import { loadFunctions } from "../../scripts/built-functions";
import { DIST } from "../../scripts/project";
import { isFraction, isNumberField } from "../../src/cells";

// An argument's field is the one declaration of its range and default. The help in both languages must agree with it.

const { declared } = loadFunctions(DIST);
const korean = readKoreanHelp();

/** What follows the words that bring in a default, or the choice that is marked as one. */
const DEFAULT = /(?:Default|기본값(?!\))|비우)(.*)|([^ ,(]+) ?\((?:[^()]*, )?(?:default|기본값)\)/;

function figuresIn(text) {
  const figures = text.matchAll(/(-?\d+(?:,\d{3})*(?:\.\d+)?)(%?)/g);
  return Array.from(figures, ([, digits, percent]) => Number(digits.replaceAll(",", "")) / (percent ? 100 : 1));
}

/** A long fraction may be given to four places. */
const isAmong = (value, figures) => figures.some((figure) => Math.abs(figure - value) < 5e-5);

/** That a figure is not negative, or a count not 0, goes without saying. */
function boundsOf(field) {
  const least = [field.min, field.above].filter((bound) => bound !== 0 && !(bound === 1 && !isFraction(field)));
  return [...least, field.max, field.below].filter(Number.isFinite);
}

function faultsIn(help, field, isOptional) {
  const said = DEFAULT.exec(help)?.slice(1).join("") ?? "";
  if (field.kind === "choice") {
    const names = Object.values(field.choices.terms.find(({ value }) => value === field.default)?.name ?? {});
    const isSaid = !isOptional || names.length === 0 || names.some((name) => said.includes(name));
    return isSaid ? [] : [`the default ${names[0]}`];
  }
  if (!isNumberField(field)) return [];
  const missing = boundsOf(field).filter((bound) => !isAmong(bound, figuresIn(help)));
  // Where the field has no default, the help may put one in words, but a figure must be 0.
  const usual = field.default ?? 0;
  const needsFigure = isOptional && Number.isFinite(usual) && (usual !== 0 || /Default:? \d/.test(help));
  // The 0 of "Default (or 0)" and "비우거나 0이면" is not the default.
  const isSaid = !needsFigure || isAmong(usual, figuresIn(said.replace(/^ \(.*?\)|^거나 0/, "")));
  return [...missing.map((bound) => `the bound ${bound}`), ...(isSaid ? [] : [`the default ${usual}`])];
}

test.each(declared.map(({ id, parameters }) => [id, parameters]))(
  "the help of %s gives each argument's range and default",
  (id, parameters) => {
    const fields = argumentFields(id);
    const faults = parameters.flatMap(({ name, description, optional }) =>
      [description, korean[id].parameters[name]].flatMap((help) =>
        fields.has(name)
          ? faultsIn(help, fields.get(name), optional).map((lack) => `${name} lacks ${lack}: ${help}`)
          : [],
      ),
    );
    const strangers = [...fields.keys()].filter((name) => !parameters.some((parameter) => parameter.name === name));
    expect([...faults, ...strangers.map((name) => `a message would name ${name}, which is no argument`)]).toEqual([]);
  },
);

test("a help that has drifted from its field is caught", () => {
  const level = { kind: "count", min: 1, max: 200, default: 90 };
  expect(faultsIn("Level, 1 to 200. Default (or 0) 90.", level, true)).toEqual([]);
  expect(faultsIn("Level, 1 to 90. Default (or 0) 85.", level, true)).toEqual(["the bound 200", "the default 90"]);
  expect(faultsIn("레벨. 1~200. 비우거나 0이면 85.", level, true)).toEqual(["the default 90"]);
  expect(argumentFields("ELS.MAXPROB").get("maximize")).toMatchObject({ min: 0, max: 2 });
});
