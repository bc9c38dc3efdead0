import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readOptions } from "../../bin/options";
import { serve } from "../../bin/server";
import { bin, version } from "../../package.json";
import { ROOT } from "../../scripts/project";

describe("the options", () => {
  const npmStart = (env) => ({ npm_lifecycle_event: "start", ...env });

  test.each([
    [[], {}, { port: 3210, open: true }],
    [["--port", "8123", "--no-open"], {}, { port: 8123, open: false }],
    [["--port=0"], npmStart({}), { port: 0, open: true }],
    // What npm 11 hands over for `npm start --port 8123 --no-open` and `npm start --port=8123`.
    [["8123"], npmStart({ npm_config_port: "true", npm_config_open: "" }), { port: 8123, open: false }],
    [[], npmStart({ npm_config_port: "8123" }), { port: 8123, open: true }],
    [[], { npm_config_port: "8123" }, { port: 3210, open: true }],
  ])("%j with %j", (args, env, expected) => {
    expect(readOptions(args, env)).toMatchObject(expected);
  });

  test.each(["abc", "", "-1", "65536", "80.5", "1e3", "0x50"])("refuse the port %j", (port) => {
    expect(() => readOptions([`--port=${port}`], {})).toThrow(/from 0 to 65535[^]*정수/);
  });

  test.each([[["--prot", "1"]], [["--port"]], [["8123"]]])("answer %j with the usage", (args) => {
    expect(() => readOptions(args, {})).toThrow(/Cannot read the options[^]*Usage/);
  });
});

describe("the command", () => {
  let folder, command;
  const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "theorycraft-"));
    // As the package has it: alone, with no library beside it.
    command = join(folder, bin["theorycraft-excel"]);
    cpSync(join(ROOT, bin["theorycraft-excel"]), command);
    writeFileSync(join(folder, "dist/index.html"), "home");
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  test("prints its version and help", () => {
    expect(run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port[^]*--no-open/) });
  });

  test("serves the site at the address that it prints", async () => {
    const child = spawn(process.execPath, [command, "--port", "0", "--no-open"]);
    try {
      const [greeting] = await once(child.stdout, "data");
      const response = await fetch(/http:\/\/localhost:\d+\//.exec(String(greeting))[0]);
      expect(await response.text()).toBe("home");
    } finally {
      child.kill();
    }
  });

  (process.platform === "linux" ? test : test.skip)("hands that address to the desktop's opener", async () => {
    const opened = join(folder, "opened");
    writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 });
    const child = spawn(process.execPath, [command, "--port", "0"], { env: { PATH: folder, DISPLAY: ":0" } });
    try {
      const [greeting] = await once(child.stdout, "data");
      while (!existsSync(opened) || !readFileSync(opened, "utf8")) await setTimeout(20);
      expect(String(greeting)).toContain(`running at ${readFileSync(opened, "utf8")}`);
    } finally {
      child.kill();
    }
  });

  test("says that a port is busy, and how to choose another", async () => {
    const other = await serve({ root: folder, port: 0 });
    const { port } = other.address();
    const { status, stderr } = run("--port", String(port), "--no-open");
    other.close();
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^Port ${port} is already in use\\..*--port \\d+\n.*이미 사용 중.*\n$`));
  });

  test("says how to build a missing site", () => {
    rmSync(join(folder, "dist/index.html"));
    expect(run("--no-open")).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run build") });
  });
});
