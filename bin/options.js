const { parseArgs } = require("node:util");

/** Fixed, because the browser keeps the saved workbook under the page's address. */
const DEFAULT_PORT = 3210;

const FLAGS = /** @type {const} */ ({
  port: { type: "string", default: String(DEFAULT_PORT) },
  "no-open": { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
  version: { type: "boolean", short: "v", default: false },
});

const USAGE = `Usage: theorycraft-excel [--port N] [--no-open]

Serves Theorycraft's spreadsheet to this computer only.
Theorycraft 스프레드시트를 이 컴퓨터에서만 접속할 수 있게 엽니다.

  --port N    the port (default ${DEFAULT_PORT}; 0 takes any free one) / 사용할 포트
  --no-open   do not open the browser / 브라우저를 열지 않음
  --version   print the version / 버전 표시
  --help      print this help / 도움말 표시`;

/**
 * The flags of `npm start --port N --no-open`, which npm keeps for itself unless `--` comes first (and PowerShell
 * drops that `--`). It leaves them in the environment, and passes on the bare N.
 * @type {(args: string[], env: NodeJS.ProcessEnv) => string[]}
 */
function withFlagsThatNpmTook(args, env) {
  if (env.npm_lifecycle_event !== "start") return args;
  const { npm_config_port: port, npm_config_open: open } = env;
  return [
    ...(open === "" || open === "false" ? ["--no-open"] : []),
    ...(port ? [port === "true" ? "--port" : `--port=${port}`] : []),
    ...args,
  ];
}

/** @type {(args: string[]) => { port: string, "no-open": boolean, help: boolean, version: boolean }} */
function parseFlags(args) {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (cause) {
    const given = args.join(" ");
    throw new Error(`Cannot read the options "${given}".\n"${given}" 옵션을 읽을 수 없습니다.\n\n${USAGE}`, { cause });
  }
}

/** @type {(args: string[], env: NodeJS.ProcessEnv) => { port: number, open: boolean, help: boolean, version: boolean }} */
function readOptions(args, env) {
  const { port, "no-open": noOpen, help, version } = parseFlags(withFlagsThatNpmTook(args, env));
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(
      `--port is "${port}". Give a whole number from 0 to 65535.\n` +
        `--port 값이 "${port}"입니다. 0부터 65535 사이의 정수를 입력하세요.`,
    );
  }
  return { port: Number(port), open: !noOpen, help, version };
}

module.exports = { USAGE, readOptions };
