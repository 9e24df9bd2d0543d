import { effect } from "@preact/signals";
import { matching } from "../../platform/browser/media";
import { preferences } from "../../platform/device/preferences";

/** Keeps the page, and the browser's bar above it, in the chosen theme or else the system's. */
export function followTheme(): void {
  const systemIsLight = matching("(prefers-color-scheme: light)");
  effect(() => {
    const { theme } = preferences.value;
    const root = document.documentElement;
    root.dataset.theme = theme !== "auto" ? theme : systemIsLight.value ? "light" : "dark";
    const page = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  });
}
