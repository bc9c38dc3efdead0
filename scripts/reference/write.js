// Rewrites the function reference from the built functions, and the tables of labels from the fields.
const { writeFileSync } = require("node:fs");
const path = require("node:path");
const { loadFunctions } = require("../built-functions");
const { DIST, ROOT } = require("../project");
const { labelledPages } = require("./labels");
const { referencePages } = require("./pages");

for (const [file, markdown] of Object.entries({ ...referencePages(loadFunctions(DIST)), ...labelledPages() })) {
  writeFileSync(path.join(ROOT, file), markdown);
  console.log(`Wrote ${file}`);
}
