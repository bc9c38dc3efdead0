const { readFile, realpath } = require("node:fs/promises");
const http = require("node:http");
const path = require("node:path");

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".xml": "application/xml; charset=utf-8",
};

/**
 * The file that a request names. Throws unless it exists inside `root`, links followed.
 * @param {string} root
 * @param {string} target
 * @returns {Promise<string>}
 */
async function locate(root, target) {
  const name = decodeURIComponent(target.replace(/[?#].*/s, "")).replace(/\/$/, "/index.html");
  const folder = (await realpath(root)) + path.sep;
  const file = await realpath(path.join(folder, name));
  if (!file.startsWith(folder)) throw new Error("Outside the served folder");
  return file;
}

/**
 * @param {string} root
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 * @returns {Promise<void>}
 */
async function answer(root, request, response) {
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cache-Control", "no-cache");
  response.setHeader("Content-Type", "text/plain; charset=utf-8");
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end("Method not allowed");
    return;
  }
  try {
    const file = await locate(root, request.url ?? "/");
    const body = await readFile(file);
    const type = MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
  } catch {
    // One answer for every failure, so that it tells nothing about files elsewhere.
    response.writeHead(404).end("Not found");
  }
}

/**
 * Serves the files under `root`, to this machine only. Port 0 takes any free port.
 * @param {{ root: string, port: number }} options
 * @returns {Promise<http.Server>}
 */
function serve({ root, port }) {
  const server = http.createServer((request, response) => answer(root, request, response));
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}

module.exports = { serve };
