import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Installs a MediaWiki on SQLite in a folder, and serves it on the loopback address. */
export async function startWiki(folder, extensions) {
  const [address, password] = [`127.0.0.1:${await freePort()}`, randomUUID()];
  const url = `http://${address}`;
  const options = { cwd: process.env.MEDIAWIKI, encoding: "utf8" };
  const install = [
    "--dbtype",
    "sqlite",
    "--dbpath",
    join(folder, "data"),
    "--confpath",
    folder,
    "--scriptpath",
    "",
    "--server",
    url,
    "--pass",
    password,
  ];
  execFileSync("php", ["maintenance/install.php", ...install, "--extensions", extensions, "Test", "Admin"], options);
  const settings = join(folder, "LocalSettings.php");
  appendFileSync(settings, "\n$wgPingback = false;\n$wgEnableEmail = false;\n");
  const env = { ...process.env, MW_CONFIG_FILE: settings };
  const server = spawn("php", ["-d", "opcache.revalidate_freq=0", "-S", address, "-t", process.env.MEDIAWIKI], {
    env,
    stdio: "ignore",
  });
  await expect
    .poll(() =>
      fetch(`${url}/index.php?title=Main_Page`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  return {
    password,
    api: async (query) => (await fetch(`${url}/api.php?format=json&formatversion=2&${query}`)).json(),
    page: (title, query = "") => `${url}/index.php?title=${encodeURIComponent(title)}${query}`,
    edit: (title, input) =>
      execFileSync("php", ["maintenance/edit.php", "-u", "Admin", title], { ...options, env, input }),
    run: (script, ...flags) => execFileSync("php", [`maintenance/${script}`, ...flags], { ...options, env }),
    configure: (line) => appendFileSync(settings, `${line}\n`),
    stop: () => server.kill(),
  };
}
