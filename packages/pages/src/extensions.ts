import { type Definition, findDefinition } from "@tuplescope/components";
import { getDataFileRecord } from "@tuplescope/data";
import type { Lesson } from "@tuplescope/lessons/lessons";
import { type Design, isScriptedEdge, resolveTopology } from "@tuplescope/topology";
import type { ExtensionName } from "./format";

function selectExtensions(definition: Definition | undefined, usesPattern: boolean): ExtensionName[] {
  return [...(definition?.runsInSandbox ? ["sandbox" as const] : []), ...(usesPattern ? ["patterns" as const] : [])];
}

/** Returns the extensions that a run of `design` loads. */
export function listDesignExtensions(design: Design): ExtensionName[] {
  const extensions = [...resolveTopology(design).components.values()].flatMap(({ definition, config }) =>
    selectExtensions(definition, !!config && !!definition?.usesPattern?.(config)),
  );
  if (design.edges.some(isScriptedEdge)) extensions.push("sandbox");
  if (design.components.some(getDataFileRecord)) extensions.push("readers");
  return [...new Set(extensions)];
}

/** Returns the extensions of every design in `lesson`, and of whatever its challenges let a student add or configure. */
export function listLessonExtensions({ design, steps }: Lesson): ExtensionName[] {
  const challenges = steps.filter((step) => step.type === "challenge");
  const designs = [design, ...steps.map((step) => step.design), ...challenges.map(({ solution }) => solution)].filter(
    (candidate) => candidate !== undefined,
  );
  const editableIds = challenges.flatMap(({ allow }) =>
    (allow.components ?? []).filter(({ settings }) => settings.includes("config")).map(({ id }) => id),
  );
  const editableTypes = [
    ...challenges.flatMap(({ allow }) => allow.add ?? []),
    ...designs.flatMap(({ components }) =>
      components.filter(({ id }) => editableIds.includes(id)).map(({ type }) => type),
    ),
  ];
  const editableExtensions = editableTypes
    .map(findDefinition)
    .flatMap((definition) => selectExtensions(definition, !!definition?.usesPattern));
  return [...new Set(["analysis" as const, ...designs.flatMap(listDesignExtensions), ...editableExtensions])];
}
