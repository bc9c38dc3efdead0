import { execFileSync } from "node:child_process";
import path from "node:path";

// It needs packages that it does not declare, so only a run shows that the install is whole.
test("office-addin-debugging runs, and has the commands that our scripts use", () => {
  const manifest = require.resolve("office-addin-debugging/package.json");
  const { bin } = jest.requireActual(manifest);
  const command = path.join(path.dirname(manifest), bin["office-addin-debugging"]);
  const help = execFileSync(process.execPath, [command, "--help"], { encoding: "utf8" });
  expect(help).toMatch(/^\s*start .*<manifest-path>/m);
  expect(help).toMatch(/^\s*stop .*<manifest-path>/m);
});
