const { realpathSync, statSync } = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const sirv = require("sirv");

/**
 * Whether a request names a file inside `root`. sirv would follow a link out of it.
 * @type {(root: string, target: string) => boolean}
 */
function isInside(root, target) {
  try {
    const name = decodeURI(target.replace(/\?.*/s, "")).replace(/\/$/, "/index.html");
    const file = realpathSync(path.join(root, name));
    return file.startsWith(realpathSync(root) + path.sep) && statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Serves the files under `root`, to this machine only. Port 0 takes any free port.
 * @type {(options: { root: string, port: number }) => Promise<http.Server>}
 */
function serve({ root, port }) {
  // `dev` looks at the disk on every request, and has the browser ask each time whether its copy is still current.
  const send = sirv(root, { dev: true, etag: true, gzip: true });
  const server = http.createServer((request, response) => {
    const { method, url = "/", headers } = request;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (url.endsWith(".txt")) response.setHeader("Content-Type", "text/plain;charset=utf-8");
    // Nothing here is sent in parts, and sirv throws on a range that ends before it starts.
    delete headers.range;
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end("Not allowed");
    else if (isInside(root, url)) send(request, response);
    else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}

module.exports = { serve };
