// A static host like the ones that the site is made for, on the loopback address: gzip, and open to other origins.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * The file that an address's path names in a folder.
 * @type {(folder: string, path: string) => { name: string, type: string, read(): Buffer } | undefined}
 */
export function findFile(folder, path) {
  const name = normalize(`/${path.replace(/(^|\/)$/, "$1index.html")}`).slice(1);
  const file = join(folder, name);
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  return { name, type: TYPES[extname(file)] ?? "application/octet-stream", read: () => readFileSync(file) };
}

/**
 * Serves a folder under a sub-path. `sent` lists each file served with its gzip size.
 * @type {(folder: string, subPath?: string) => Promise<{ url: string, sent: [string, number][], close(): void }>}
 */
export async function serveFolder(folder, subPath = "/some/sub-path/") {
  /** @type {[string, number][]} */
  const sent = [];
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    const file = path.startsWith(subPath) && findFile(folder, path.slice(subPath.length));
    if (!file) return void response.writeHead(404).end();
    const { name, type } = file;
    const body = zipped.get(name) ?? gzipSync(file.read());
    // Tests rewrite the files whose names hold no hash.
    if (/-\w{8}\./.test(name)) zipped.set(name, body);
    sent.push([name, body.length]);
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip", "access-control-allow-origin": "*" })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${subPath}`, sent, close: () => void server.close().closeAllConnections() };
}
