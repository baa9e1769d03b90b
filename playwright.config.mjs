import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  reporter: "dot",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // The service worker would fetch the whole site behind every test. Its own tests allow it.
  use: { serviceWorkers: "block", launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] } },
  projects: [
    { name: "site", testDir: "tests/site", fullyParallel: true },
    { name: "thorough", testDir: "tests/thorough", fullyParallel: true },
    { name: "firefox", testDir: "tests/firefox" },
    { name: "webkit", testDir: "tests/webkit" },
    { name: "wiki", testDir: "tests/wiki" },
    { name: "docs", testDir: "tests/docs", timeout: 600_000 },
    // Installing from git builds the whole project again.
    { name: "packages", testDir: "tests/packages", timeout: 1_200_000 },
  ],
});
