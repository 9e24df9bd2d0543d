import { networkInterfaces } from "node:os";
import jsQR from "jsqr";
import { expect, test } from "./support/fixtures.js";
import { button, invite } from "./support/player.js";

/** Reads the QR code as a camera would, from its pixels. */
async function scan(page) {
  await page.waitForSelector('.qr path[d^="M"]');
  const png = await page.locator(".qr").screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { data: [...data], width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test("on plain http the link can be copied and scanned", async ({ page, server }) => {
  const link = await invite(page, server.lanUrl);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(link).toBe(page.url());
  expect(await scan(page)).toBe(link);

  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.goto(server.lanUrl);
  await page.getByLabel("Blue’s name").press("ControlOrMeta+v");
  await expect(page.getByLabel("Blue’s name")).toHaveValue(link);
});

test("a device with a share sheet gets the link in it", async ({ page, server }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.shared = url;
    };
  });
  const link = await invite(page, server.lanUrl);
  await button(page, "Send").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
});

test("a host on localhost is given a link for phones", async ({ page, server }) => {
  await server.kill();
  server.host = "0.0.0.0";
  await server.start();
  const { address } = await (await fetch(`http://127.0.0.1:${server.port}/api/server`)).json();
  test.skip(!address, "this machine is in no network");
  const { hostname } = new URL(await invite(page, server.url));
  const external = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal }) => !internal);
  expect(external.map(({ address }) => address)).toContain(hostname);
});

test("a host whom no phone can reach is told what to do", async ({ page, server }) => {
  await invite(page, server.url);
  await expect(page.getByRole("dialog")).toContainText("MANCALA_PUBLIC_URL");
});

test.describe("with a public address", () => {
  test.use({ serverFlags: ["--public-url", "https://play.example.org"] });

  test("a host on localhost is given that address", async ({ page, server }) => {
    expect(await invite(page, server.url)).toMatch(/^https:\/\/play\.example\.org\/r\/\w{32}$/);
  });
});
