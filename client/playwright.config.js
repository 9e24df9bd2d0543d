import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  // Most of a test's time goes to watching seeds fall, so there can be more workers than cores.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: [
        // A name that is not localhost gives pages the limits of plain http in a LAN.
        "--host-resolver-rules=MAP mancala.test 127.0.0.1",
        // The proxy tests make their own certificate.
        "--ignore-certificate-errors",
        "--disable-gpu",
        "--disable-quic",
      ],
    },
  },
});
