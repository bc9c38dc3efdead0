import { mkdirSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { serve } from "../../bin/server";

const SECRET = "outside the site";
let folder, server;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "theorycraft-"));
  mkdirSync(join(folder, "dist/docs"), { recursive: true });
  mkdirSync(join(folder, "dist-other"));
  const files = {
    "dist/index.html": "home",
    "dist/functions.js": "code",
    "dist/license.txt": "©",
    "dist/docs/index.html": "manual",
    "dist/docs/한 글.json": "{}",
    "dist-other/secret.txt": SECRET,
    "secret.txt": SECRET,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  // A junction is the one link that Windows lets any user make.
  symlinkSync(join(folder, "dist-other"), join(folder, "dist/link"), "junction");
  server = await serve({ root: join(folder, "dist"), port: 0 });
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Sends `path` exactly as written, which fetch would tidy first. */
async function get(path, method = "GET") {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request({ host: "127.0.0.1", port: server.address().port, path, method, agent: false }, resolve)
      .on("error", reject)
      .end(),
  );
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("listens on loopback only", () => {
  expect(server.address().address).toBe("127.0.0.1");
});

test.each([
  ["/", "home", "text/html;charset=utf-8"],
  ["/?lang=ko", "home", "text/html;charset=utf-8"],
  ["/docs/", "manual", "text/html;charset=utf-8"],
  ["/functions.js?v=/../1", "code", "text/javascript"],
  ["/license.txt", "©", "text/plain;charset=utf-8"],
  [encodeURI("/docs/한 글.json"), "{}", "application/json"],
])("serves %s", async (path, body, type) => {
  expect(await get(path)).toEqual({ status: 200, body, type });
});

test.each([
  "/missing.html",
  "/docs",
  "/../secret.txt",
  "/../dist-other/secret.txt",
  "/docs/../../secret.txt",
  "/%2e%2e/secret.txt",
  "/..%2fsecret.txt",
  "/..%5csecret.txt",
  "/%252e%252e/secret.txt",
  "/link/secret.txt",
  "/index.html%00.png",
  "/%",
  "/%c0%ae%c0%ae/secret.txt",
  `/${"a".repeat(5000)}`,
])("finds nothing at path %#", async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, body: "Not found" });
});

test("does not take a path as absolute", async () => {
  expect((await get(`/${encodeURI(join(folder, "secret.txt"))}`)).status).toBe(404);
});

test("no mix of path pieces leaves the site", async () => {
  const piece = fc.constantFrom("..", "%2e%2e", ".", "", "docs", "link", "dist", "dist-other", "..%2f..", "%");
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 5 }), async (pieces) => {
      expect((await get(`/${pieces.join("/")}/secret.txt`)).status).toBe(404);
    }),
  );
});

test("sends the gzipped copy, and has a browser keep a file only until the next build", async () => {
  const url = `http://127.0.0.1:${server.address().port}/app.js`;
  const build = (code, time) => {
    for (const [name, content] of [
      ["app.js", code],
      ["app.js.gz", gzipSync(code)],
    ]) {
      writeFileSync(join(folder, "dist", name), content);
      utimesSync(join(folder, "dist", name), time, time);
    }
  };
  build("one", 1000);
  const first = await fetch(url);
  expect(Object.fromEntries(first.headers)).toMatchObject({ "content-encoding": "gzip", "cache-control": "no-cache" });
  expect(await first.text()).toBe("one");
  const again = () => fetch(url, { headers: { "If-None-Match": first.headers.get("etag") } });
  expect((await again()).status).toBe(304);
  build("two", 2000);
  expect(await (await again()).text()).toBe("two");
});

test("sends the whole file whatever range is asked for", async () => {
  const response = await fetch(`http://127.0.0.1:${server.address().port}/`, { headers: { Range: "bytes=3-1" } });
  expect([response.status, await response.text()]).toEqual([200, "home"]);
});

test("answers HEAD without a body, and refuses to be written to", async () => {
  expect(await get("/", "HEAD")).toMatchObject({ status: 200, body: "" });
  expect((await get("/", "PUT")).status).toBe(405);
});
