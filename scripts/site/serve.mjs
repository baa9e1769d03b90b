// Serves the site, and writes it again when www/ changes. A change of Rust gets there through Trunk, as www/generated.

import { fork, spawn } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { findFile } from "../lib/static-server.mjs";
import { GENERATED, ROOT, WWW } from "./paths.mjs";

/** An editor saves in several steps. */
const SETTLE_MS = 100;
const CHANGES = "/.changes";

const { port, address } = parseArgs({
  options: {
    port: { type: "string", default: process.env.PORT ?? "8080" },
    address: { type: "string", default: "127.0.0.1" },
  },
}).values;
const BUILDS = join(ROOT, "target/serve", String(port));

/** @type {Set<import("node:http").ServerResponse>} */
const openPages = new Set();
/** @type {import("node:child_process").ChildProcess | undefined} */
let building;
/** The name of the folder that is served. A build that fails leaves it so. */
let served = "";

/** @type {(build: string) => void} */
function serve(build) {
  if (served) rmSync(join(BUILDS, served), { recursive: true, force: true });
  console.log(served ? "Rebuilt." : `Serving on http://${address}:${port}/`);
  served = build;
  for (const page of openPages) page.write(`data: ${served}\n\n`);
}

/** @type {() => void} */
function rebuild() {
  building?.kill();
  const build = String(Date.now());
  const folder = join(BUILDS, build);
  const child = fork(join(ROOT, "scripts/site/build.mjs"), ["--served"], {
    env: { ...process.env, ARMORLAB_OUT: folder },
  });
  child.once("message", () => child === building && serve(build));
  child.once("exit", () => served !== build && rmSync(folder, { recursive: true, force: true }));
  building = child;
}

/**
 * Reloads a page, past the service worker, once it is of an older build.
 * A hidden tab lets go, as a browser holds few connections to one host.
 * @type {() => string}
 */
const reloader = () => `<script type="module">
let changes;
const follow = () => {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("${CHANGES}");
  changes.onmessage = async ({ data }) => {
    if (data === "${served}") return;
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
    location.reload();
  };
};
document.addEventListener("visibilitychange", follow);
follow();
</script>`;

const server = createServer((request, response) => {
  const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
  if (pathname === CHANGES) {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${served}\n\n`);
    openPages.add(response.once("close", () => openPages.delete(response)));
    return;
  }
  const headers = { "cache-control": "no-store", "access-control-allow-origin": "*" };
  if (!served) return void response.writeHead(503, { "content-type": "text/html" }).end(`Building…${reloader()}`);
  const file = findFile(join(BUILDS, served), pathname);
  const folder = file ? undefined : findFile(join(BUILDS, served), `${pathname}/`);
  if (folder) return void response.writeHead(302, { location: `/${folder.name.replace("index.html", search)}` }).end();
  if (!file) return void response.writeHead(404, headers).end();
  response.writeHead(200, { ...headers, "content-type": file.type }).write(file.read());
  response.end(file.name.endsWith(".html") ? reloader() : "");
});

/** @type {NodeJS.Timeout | undefined} */
let settling;

/** @type {(event: string, path: string) => void} */
function follow(_, path) {
  // Until Trunk's first build ends, the bindings may be missing or of older Rust.
  if (!building && !path.startsWith(GENERATED)) return;
  clearTimeout(settling);
  settling = setTimeout(rebuild, SETTLE_MS);
}

server.listen(Number(port), address, () => {
  rmSync(BUILDS, { recursive: true, force: true });
  mkdirSync(GENERATED, { recursive: true });
  // Trunk works in a hidden folder, and so do some editors.
  watch(WWW, { ignoreInitial: true, ignored: (path) => basename(path).startsWith(".") }).on("all", follow);
  const trunk = spawn("trunk", ["watch"], { cwd: ROOT, stdio: "inherit" });
  trunk.on("exit", (code) => process.exit(code ?? 1));
  process.on("exit", () => {
    trunk.kill();
    building?.kill();
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
});
