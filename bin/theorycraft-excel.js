#!/usr/bin/env node
const { existsSync } = require("node:fs");
const path = require("node:path");
const { version } = require("../package.json");
const { USAGE, readOptions } = require("./options");
const { serve } = require("./server");

/** The same from bin/, and from dist/, where the package has this command bundled with its libraries. */
const SITE = path.join(__dirname, "..", "dist");

/** @type {(error: NodeJS.ErrnoException, port: number) => Error} */
function portError(error, port) {
  const [english, korean] =
    error.code === "EADDRINUSE"
      ? ["is already in use", "이미 사용 중입니다"]
      : [`cannot be opened (${error.code})`, `열 수 없습니다(${error.code})`];
  const other = port >= 1024 && port < 65535 ? port + 1 : 8080;
  const dashes = process.env.npm_lifecycle_event === "start" ? "npm start -- " : "";
  return new Error(
    `Port ${port} ${english}. Choose another, such as: ${dashes}--port ${other}\n` +
      `${port}번 포트는 ${korean}. 다른 포트를 지정하세요. 예: ${dashes}--port ${other}`,
  );
}

/** Without a display, xdg-open would start a text browser that nobody sees. */
const hasScreen =
  ["darwin", "win32"].includes(process.platform) ||
  ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].some((name) => process.env[name]);

/** @returns {Promise<void>} */
async function main() {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options.help) return console.log(USAGE);
  if (options.version) return console.log(version);
  if (!existsSync(path.join(SITE, "index.html"))) {
    throw new Error(
      "The site is not built. Run: npm run build\n사이트가 빌드되지 않았습니다. npm run build를 실행하세요.",
    );
  }
  const server = await serve({ root: SITE, port: options.port }).catch((error) => {
    throw portError(error, options.port);
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = `http://localhost:${port}/`;
  console.log(`Theorycraft is running at ${url}\nPress Ctrl+C to stop. / 끝내려면 Ctrl+C를 누르세요.`);
  // The address has been printed, so a browser that does not open needs no message.
  if (options.open && hasScreen) await (await import("open")).default(url).catch(() => {});
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
