import type { Component, Design, Edge } from "../design/schema";
import { applyPatch } from "./graph";

type DesignElement = { imported?: Edge["imported"] };

/** Matches the Flux keys that pass arguments or resources to an object. */
const FLUX_SETUP_KEY = /\b(?:constructorArgs|factory|properties|configMethods|\w+MemoryLoad|cpuLoad)\b/;

function hashSetup({ imported }: Design): number {
  const text = JSON.stringify([imported?.source, imported?.includes, imported?.statements, imported?.members]);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Returns a function that sets `missingSetup` on an element of `design` that may need the setup in `design.imported`. */
export function createSetupMarker(design: Design) {
  const { source, includes = [], statements = [], members = [] } = design.imported ?? {};
  const hasFluxSetup = [source ?? "", ...includes.map(({ text }) => text)].some((text) => FLUX_SETUP_KEY.test(text));
  const setupNames = new Set([...statements.flatMap(({ targets }) => targets), ...members.map(({ name }) => name)]);
  const missingSetup = { format: source === undefined ? "java" : "flux", hash: hashSetup(design) } as const;
  return <Item extends DesignElement>(element: Item): Item => {
    if (!element.imported || element.imported.missingSetup) return element;
    const { java, calls = [], settings = {} }: NonNullable<Component["imported"]> = element.imported;
    const code = [java, ...calls, ...Object.values(settings).map((setting) => setting.java)].join(" ");
    const identifiers = code.replace(/"(?:[^"\\]|\\.)*"/g, " ").match(/[\p{L}\p{N}_$]+/gu) ?? [];
    const needsSetup = hasFluxSetup || identifiers.some((name) => setupNames.has(name));
    return needsSetup ? { ...element, imported: { ...element.imported, missingSetup } } : element;
  };
}

/** Returns a function that removes `missingSetup` from an element whose setup `design` holds. */
export function createSetupResolver(design: Design) {
  const hash = hashSetup(design);
  return <Item extends DesignElement>(element: Item): Item =>
    element.imported?.missingSetup?.hash === hash
      ? { ...element, imported: applyPatch(element.imported, { missingSetup: undefined }) }
      : element;
}
