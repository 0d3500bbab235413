import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((each) => join(each, "chromium")).find(existsSync);
  if (!found) throw new Error("This needs Chromium. Put it on PATH, or set CHROMIUM to its file.");
  return chromium.launch({ executablePath: found, args: ["--disable-gpu", "--disable-quic"] });
}
