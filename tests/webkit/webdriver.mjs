// Playwright drives only its own build of WebKit. So this drives the system's, by plain WebDriver calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "../support/fixtures.mjs";

/** Every call has a limit, since some never return. The one for a screenshot is such a call. */
const CALL_LIMIT_MS = 30_000;

/** Ends its own process group once its input closes, which happens even if the test runner is killed. */
const LAUNCHER = 'xvfb-run --auto-servernum "$@" & read -r _; kill 0';

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the driver on a display of its own. It writes only to the folder, and keeps off the desktop's services. */
function startDriver(port, folder) {
  const driver = [process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  const launcher = spawn("sh", ["-c", LAUNCHER, "sh", ...driver], {
    detached: true,
    stdio: ["pipe", "ignore", "pipe"],
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      TMPDIR: folder,
      LANG: "C.UTF-8",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      GSETTINGS_BACKEND: "memory",
      NO_AT_BRIDGE: "1",
    },
  });
  let log = "";
  launcher.stderr.on("data", (text) => {
    log += text;
  });
  // The browser's processes share the log's pipe, so it closes when the last of them has ended.
  const ended = once(launcher, "close");
  return {
    log: () => log,
    async stop() {
      launcher.stdin.end();
      const force = setTimeout(() => process.kill(-launcher.pid, "SIGKILL"), 5000);
      await ended;
      clearTimeout(force);
    },
  };
}

async function call(url, body) {
  const response = await fetch(url, {
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(CALL_LIMIT_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${new URL(url).pathname}: ${value.error}: ${value.message}`);
  return value;
}

function commandsOf(session) {
  /** Runs a function in the page, and awaits what it returns. */
  const run = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const inPageOrWidget = (selector) =>
    [document, ...[...document.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? [])].flatMap((root) => [
      ...root.querySelectorAll(selector),
    ]);
  /** Runs a function on all that matches, in the page and in its widgets. */
  const all = (selector, script, ...args) =>
    run(`(selector, ...args) => (${script})((${inPageOrWidget})(selector), ...args)`, selector, ...args);
  /** Waits for the first match that has the text, and gives its address. */
  const find = async (selector, text = "") => {
    const withText = (nodes, wanted) => nodes.find((node) => node.textContent.includes(wanted));
    await expect.poll(() => all(selector, withText, text), { message: `${selector} ${text}` }).toBeTruthy();
    return `${session}/element/${Object.values(await all(selector, withText, text))[0]}`;
  };
  return {
    run,
    all,
    find,
    goto: (url) => call(`${session}/url`, { url }),
    click: async (selector, text) => call(`${await find(selector, text)}/click`, {}),
    /** Types over what a field holds. */
    async fill(selector, text) {
      const field = await find(selector);
      await all(selector, ([control]) => {
        control.focus();
        control.value = "";
      });
      await call(`${field}/value`, { text });
    },
  };
}

/** Lends a new browser, with nothing stored, and then ends it. */
export async function withWebKit(folder, use) {
  const port = await freePort();
  const [origin, driver] = [`http://127.0.0.1:${port}`, startDriver(port, folder)];
  try {
    const { sessionId } = await expect(() => call(`${origin}/status`))
      .toPass({ timeout: CALL_LIMIT_MS, intervals: [100] })
      .then(() => call(`${origin}/session`, { capabilities: {} }))
      .catch((cause) => Promise.reject(new Error(`WebKit did not start.\n${driver.log()}`, { cause })));
    await use(commandsOf(`${origin}/session/${sessionId}`));
  } finally {
    await driver.stop();
  }
}
