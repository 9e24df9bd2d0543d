import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const pathOf = (name) => String(execSync(`command -v ${name} || true`)).trim() || undefined;

const launchOptions = {
  executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
  args: [
    // A name that is not localhost gives pages the limits of plain http in a LAN.
    "--host-resolver-rules=MAP mancala.test 127.0.0.1",
    // The proxy tests make their own certificate.
    "--ignore-certificate-errors",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-quic",
  ],
};

/** The same engine with no window around it, which opens a page for well under half of the work. */
const shell = pathOf("chromium-headless-shell") ?? launchOptions.executablePath;
/** Marks the tests of what the shell lacks, such as notifications. */
const WHOLE = /@whole-browser/;

export default defineConfig({
  testDir: "tests/browser",
  // Tests also wait for seeds and for the product's timers, so there are more workers than cores.
  workers: 4,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions,
  },
  projects: [
    { name: "whole", grep: WHOLE },
    {
      name: "shell",
      grepInvert: WHOLE,
      use: { launchOptions: { ...launchOptions, executablePath: shell } },
    },
  ],
});
