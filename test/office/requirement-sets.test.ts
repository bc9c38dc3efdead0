import { readdirSync } from "node:fs";
import ts from "typescript";
import { isAtMost, readManifest } from "./support/manifest";

const TYPINGS = require.resolve("@types/office-js/index.d.ts");
const { requirements } = readManifest("manifest.xml");

/** Members that Microsoft's reference puts in no numbered set: the library's own, and the Common API of every Excel. */
const UNNUMBERED = [
  /^(Excel\.run|RunOptions\.delayForCellEdit|RequestContext\.workbook|ClientRequestContext\.sync)$/,
  /^(\w+\.(load|context|items|isNullObject)|EventHandlers\.add)$/,
  /^(Office\.(onReady|context|HostType|PlatformType)|HostType\.Excel|PlatformType\.Mac|onReady\.host)$/,
  /^(Context\.(displayLanguage|document|platform|requirements)|RequirementSetSupport\.isSetSupported)$/,
  /^(Document\.settings|Settings\.get)$/,
  // SharedRuntime 1.1, by Microsoft's "Shared runtime requirement sets". The typings word its remark in another way.
  /^(Office\.(addin|VisibilityMode)|Addin\.onVisibilityModeChanged|VisibilityMode(ChangedMessage)?\.\w+)$/,
  // Some hosts lack the theme. theme.test.ts covers those.
  /^(Context\.officeTheme|OfficeTheme\.bodyBackgroundColor)$/,
];

/** The symbol that a property access, a destructuring or an object literal's key refers to. */
function memberAt(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText());
  }
  if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) {
    return checker.getContextualType(node.parent)?.getNonNullableType().getProperty(node.name.getText());
  }
}

/** The sets that `if (isSetSupported(name, version))` has checked on the way to `node`. */
function guardsOf(node) {
  if (!node.parent) return {};
  const condition = ts.isIfStatement(node.parent) && node.parent.thenStatement === node && node.parent.expression;
  const checked = condition && /^[\w.]+\.isSetSupported\("(\w+)", "([\d.]+)"\)$/.exec(condition.getText());
  return { ...guardsOf(node.parent), ...(checked && { [checked[1]]: checked[2] }) };
}

/** The "[Api set: ExcelApi 1.9]" remarks of a declaration, those of its parameters included. */
function setsOf(declaration) {
  const comments = declaration.getFullText().slice(0, declaration.getLeadingTriviaWidth());
  return [...comments.matchAll(/\[Api set: (\w+) ([\d.]*\d)?/g)].map(([, name, version]) => ({ name, version }));
}

/** Each use of Office's API in `files`, found by the type checker. */
function officeUses(files) {
  const options = { strict: true, noResolve: true, types: [], lib: ["lib.es2022.d.ts"] };
  const program = ts.createProgram([TYPINGS, ...files], options);
  const checker = program.getTypeChecker();
  const uses = [];
  function visit(node) {
    const symbol = memberAt(node, checker);
    const declaration = symbol?.declarations?.[0];
    if (declaration?.getSourceFile().fileName.includes("@types/office-js")) {
      const owner = ts.findAncestor(declaration.parent, (ancestor) => Boolean(ancestor.name)).name.getText();
      uses.push({ member: `${owner}.${symbol.name}`, sets: setsOf(declaration), guards: guardsOf(node) });
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return uses;
}

const sources = ["taskpane/excel", "functions"].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (/\.tsx?$/.test(name) ? `${folder}/${name}` : [])),
);
const uses = officeUses(sources);

const within = (available, { name, version }) => name in available && version && isAtMost(version, available[name]);
const membersOf = (list) => [...new Set(list.map(({ member }) => member))];

test("the manifest asks for no more than Microsoft 365 version 2002, Mac 16.35 and Excel 2021 have", () => {
  // From the tables in Microsoft's "Excel JavaScript API requirement sets" and "Shared runtime requirement sets".
  const oldest = { ExcelApi: "1.10", SharedRuntime: "1.1" };
  expect(Object.keys(requirements).sort()).toEqual(Object.keys(oldest));
  for (const [name, version] of Object.entries(requirements)) expect(within(oldest, { name, version })).toBe(true);
});

test("every member used is in the manifest's requirement sets, or guarded by isSetSupported", () => {
  const beyond = uses.filter(({ sets, guards }) =>
    sets.some((set) => !within(requirements, set) && !within(guards, set)),
  );
  expect(membersOf(beyond)).toEqual([]);
});

test("every member without a set is known to need none", () => {
  const unknown = uses.filter(
    ({ member, sets }) => sets.length === 0 && !UNNUMBERED.some((known) => known.test(member)),
  );
  expect(membersOf(unknown)).toEqual([]);
});

test("the search sees calls, destructuring, literals, enums and guards", () => {
  expect(uses).toEqual(
    expect.arrayContaining(
      [
        ["WorksheetCollection.onChanged", "1.9", {}],
        ["Range.format", "1.1", {}],
        ["ListDataValidation.inCellDropDown", "1.8", {}],
        ["ChartSeriesBy.columns", "1.1", {}],
        ["Range.getMergedAreasOrNullObject", "1.13", { ExcelApi: "1.13" }],
      ].map(([member, version, guards]) => ({ member, sets: [{ name: "ExcelApi", version }], guards })),
    ),
  );
});
