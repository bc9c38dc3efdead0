// Runs office-addin-debugging with the arguments given, and has it start the dev server.
// `npm stop` ends only the shell that the server was started in. Debian's would leave the server running, unless
// `exec` makes them one process. Windows has no `exec`, and ends a shell's children with it.
process.argv.push("--dev-server", process.platform === "win32" ? "webpack serve" : "exec webpack serve");
// @ts-expect-error It is a command, with no types.
require("office-addin-debugging/cli.js");
