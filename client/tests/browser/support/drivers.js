/** Firefox and WebKit as Debian has them. Playwright drives only its own builds, so Selenium does. */

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { freePort } from "./nginx.js";

// Selenium Manager would download browsers and send statistics.
Object.assign(process.env, { SE_OFFLINE: "true", SE_AVOID_STATS: "true" });

/** These stop Firefox's own requests. The first stops the rest too, and spares localhost. */
const QUIET = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.newtabpage.enabled": false,
  "browser.newtab.preload": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
};

const pathOf = (...names) =>
  String(execSync(names.map((name) => `command -v ${name}`).join(" || "))).trim();

async function drive(builder, use) {
  const driver = await builder.build();
  try {
    await use(driver);
  } finally {
    await driver.quit();
  }
}

export function withFirefox(use) {
  const options = new firefox.Options()
    .setBinary(pathOf("firefox-esr", "firefox"))
    .addArguments("-headless");
  for (const [name, value] of Object.entries(QUIET)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder(pathOf("geckodriver"));
  const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options);
  return drive(builder.setFirefoxService(service), use);
}

/** It has no headless mode, so it gets a display of its own. */
export async function withWebKit(use) {
  const port = await freePort();
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const service = new DriverService(pathOf("WebKitWebDriver"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  try {
    await drive(new Builder().usingServer(await service.start()).forBrowser("MiniBrowser"), use);
  } finally {
    await service.kill();
    screen.kill();
  }
}
