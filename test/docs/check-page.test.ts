// The checker is only worth having if it fails wrong pages, so it is tried on made-up ones.
import fc from "fast-check";
import { input, literal, result } from "../../scripts/reference/notation";
import { checkPage } from "./support/check-page";
import { parseFormula } from "./support/formula";
import { shows, typed } from "./support/printed";

const echo = (_id, [arg]) => (Array.isArray(arg) ? arg : [[arg]]);
const REPORT = '`=ELS.X({"Name","Hits","Odds";"A",3,0.25;"B",4,0.5})`\n\n';
const SOME = `Two of its three columns:\n\n${REPORT}`;
const CELLS = "<!-- cells B2 -->\n| | Crit |\n|---|---|\n| Skill | 1452% |\n\n";

test.each([
  "`=MTW.X(0.047278)` → 4.73%, and so on",
  "- **`=MTW.X(1239.6)` →\n  1,240명**",
  "`=RCT.X(4.1)` → $4.10.",
  "`=RCT.X(-50%)` → −0.5",
  '`=RCT.X("Crit build")` → Crit build.',
  "| Formula | Result |\n|---|---|\n| `=MTW.X(TRUE)` | TRUE |",
  `${CELLS}\`=ELS.X($C$3)\` → 14.52`,
  `${CELLS}\`=ELS.X(B2:C3)\`\n\n| | Crit |\n|---|---|\n| Skill | 14.52 |`,
  `${SOME}| Odds | Name |\n|---|---|\n| 25% | A |\n| 50% | B |`,
])("passes %j", (page) => {
  expect(checkPage(page, echo)).toEqual({ formulas: 1, faults: [] });
});

test.each([
  ["`=MTW.X(0.047278)` → 4.72%", "gives 0.047278"],
  ["`=MTW.X(0.047278)` → 4.73", "gives"],
  ["`=MTW.X(1)` → 1,240", "gives"],
  ["`=MTW.X(-1)` → 1", "gives"],
  ["`=MTW.X({1,2})` → 1", "gives"],
  ['`=RCT.X("Crit")` → Crit build', "gives"],
  ["| Formula | Result |\n|---|---|\n| `=MTW.X(2)` | 2 or 3 |", "gives"],
  [`${SOME}| Name | Odds |\n|---|---|\n| A | 25% |`, "gives"],
  [`${SOME}| Name | Chance |\n|---|---|\n| A | 25% |\n| B | 50% |`, "gives"],
  [`${SOME}| Name | Odds |\n|---|---|\n| A | 25% |\n| B | 51% |`, "gives"],
  [`${REPORT}| Odds | Name |\n|---|---|\n| 25% | A |\n| 50% | B |`, "2 of its 3 columns"],
  ["Type `=MTW.X(7,2)` into a cell.", "no result"],
  ["```\n=MTW.X(7,2)\n```", "no result"],
  ["`=MTW.X(1+1)` → 2", "Only one call"],
  ["`=MTW.X(A1:B2)` → 2", "No table"],
])("fails %j", (page, fault) => {
  expect(checkPage(page, echo).faults).toEqual([expect.stringContaining(fault)]);
});

test("reads back every argument that the reference writes", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const constant = fc.oneof(number, fc.boolean(), fc.string());
  const matrix = fc.array(fc.tuple(constant, constant), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.oneof(constant, matrix, fc.constant(null)), { minLength: 2 }), (args) => {
      expect(parseFormula(`=ELS.X(${args.map(literal).join(",")})`).args).toEqual(args);
    }),
  );
  fc.assert(
    fc.property(number, (value) => {
      expect(typed(input(value))).toBe(value);
      expect(Math.abs(value) > 1e15 || Math.abs(value) < 1e-300 || shows(result(value), value)).toBe(true);
    }),
  );
});
