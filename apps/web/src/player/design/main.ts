import type { DesignContent } from "@tuplescope/pages/format";
import { applyTranslation } from "../../ui/language/apply-translation";
import { preparePlatform } from "../../ui/platform/prepare-platform";
import { disableWebStorage } from "../../ui/platform/web-storage";
import { getLoadedTranslation, readPageContent } from "../runtime/parts";
import { loadPart } from "./load-part";

const LOCALE_PATTERN = /^[a-z]{2,3}(-\w+)*$/;

async function main(): Promise<void> {
  disableWebStorage();
  await preparePlatform();
  const pageContent = readPageContent<DesignContent>();
  const parameters = new URLSearchParams(location.hash.slice(1));
  if (!pageContent) {
    addEventListener("hashchange", () => location.reload());
    // An unknown language leaves the embed in English.
    const locale = parameters.get("lang") ?? "";
    if (LOCALE_PATTERN.test(locale)) await loadPart(locale);
  }
  applyTranslation(getLoadedTranslation());
  await (await import("./start")).startPlayer(pageContent, parameters);
}

void main();
