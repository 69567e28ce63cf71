import { readFileSync } from "node:fs";
import { DesignerPage } from "./app";

const readCatalog = (locale) => JSON.parse(readFileSync(new URL(`../locales/${locale}.json`, import.meta.url), "utf8"));
const { messages } = readCatalog("zh-CN");
const chineseByEnglish = new Map(Object.entries(readCatalog("en")).map(([code, text]) => [text, messages[code]]));

/** The text of the Chinese catalogue, without the names of its parameters and cases. */
export const CHINESE_CATALOG_TEXT = Object.values(messages)
  .join("\n")
  .replace(/\{\w+(, \w+)?(?=[,}])|\w+ \{(?!\w+[,}])/g, "\n");

export class ChinesePage extends DesignerPage {
  override translate(englishText) {
    const designName = /^Design: (.*)/.exec(englishText)?.[1];
    if (designName) return chineseByEnglish.get("Design: {name}").replace("{name}", designName);
    return chineseByEnglish.get(englishText) ?? englishText;
  }
}

/** Runs in the page. Returns its phrases in Latin letters, outside code, that `knownText` does not contain. */
export function findUnknownPhrases(knownText) {
  const root = document.querySelector("[role=dialog]") ?? document.body;
  const attributeNames = ["aria-label", "aria-description", "title", "placeholder", "alt"];
  const texts = [...root.querySelectorAll("*")]
    .filter((element) => !element.closest("style, code, kbd, pre, textarea, .mono, .code-block, .cm-editor"))
    .flatMap((element) => [
      ...attributeNames.map((name) => element.getAttribute(name) ?? ""),
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ]);
  const phrases = new Set(texts.flatMap((text) => text.match(/[A-Za-z]{2}\w*( [A-Za-z]\w*)*/g) ?? []));
  return [...phrases].filter((phrase) => !new RegExp(`\\b${phrase}\\b`, "i").test(knownText));
}

/** Runs in the page. Returns each Chinese text that an ancestor clips, or that extends beyond its button. */
export function findClippedTexts() {
  const walker = document.createTreeWalker(
    document.querySelector("[role=dialog]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const clippedTexts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!/\p{sc=Han}/u.test(node.data) || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const textBox = range.getBoundingClientRect();
    for (let element = node.parentElement; element; element = element.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      // The user can scroll or pan to the text, or it is only for screen readers.
      if (/auto|scroll/.test(overflowX + overflowY) || element.matches(".react-flow") || box.width <= 1) break;
      if (overflowX === "visible" && !element.matches("button, .cell")) continue;
      // A line's box is taller than its glyphs.
      const verticalExcess = Math.max(box.top - textBox.top, textBox.bottom - box.bottom) - 3;
      if (Math.max(box.left - textBox.left, textBox.right - box.right, verticalExcess) > 1)
        clippedTexts.push(node.data);
    }
  }
  return [...new Set(clippedTexts)];
}
