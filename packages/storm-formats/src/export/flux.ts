import { InputError, type Json } from "@tuplescope/core";
import { type Design, getSettings } from "@tuplescope/topology";
import { MAX_SOURCE_LENGTH, MAX_SOURCE_MB } from "../flux/file";
import { TICK_KEY } from "../parsed-topology/storm-names";
import { indentLines } from "../text/lines";
import { formatComment, formatInline, formatSection } from "../text/yaml";
import { CONFIG_SETTINGS, resolveSharedValue } from "./component-settings";
import { diffConfig } from "./config-changes";
import { buildExportModel, type ExportModel, listSystemInputs, type Subscription } from "./export-model";
import { formatComponentEntry, resolveSetting } from "./flux-components";
import { editFlux, parseFluxSource } from "./flux-edit";
import { FluxObjectRegistry } from "./flux-objects";
import { formatIdleStreamEntry, formatStreamEntry, formatSystemStreamEntries } from "./flux-streams";
import { assertExportable, assertKnownGroupings, assertSetupPresent, confirmWiringConditions } from "./guesses";
import { exportMessages } from "./messages";
import { type ExportValues, ValueRequests } from "./value-requests";

function formatConfig(design: Design, model: ExportModel, objects: FluxObjectRegistry): string[] {
  const { opaqueConfig, config: entries } = design.imported ?? {};
  if (opaqueConfig) throw new InputError(exportMessages.configNotInFlux({ calls: opaqueConfig }));
  const { unchangedEntries, changedValues } = diffConfig(design);
  const config = new Map([
    ...unchangedEntries.map(({ key, value }) => [key, value as Json] as const),
    ...changedValues,
  ]);
  const tickEntry = entries?.find(({ key }) => key === TICK_KEY);
  const tickSecs = Number(tickEntry?.baseline ?? tickEntry?.value) || undefined;
  for (const setting of CONFIG_SETTINGS) {
    const sharedValue = setting.key === TICK_KEY ? tickSecs : design.maxSpoutPending;
    const components = model[setting.section].map(({ source }) => source);
    const value = resolveSharedValue(components, setting, sharedValue, (component) =>
      resolveSetting(component, setting.name, objects),
    );
    if (value === sharedValue) continue;
    if (value === undefined) config.delete(setting.key);
    else config.set(setting.key, value);
  }
  const lines = [...config].map(([key, value]) => `${formatInline(key)}: ${objects.formatValue(value)}`);
  return lines.length > 0 ? ["config:", ...indentLines(lines)] : [];
}

/** Returns a function that replaces a name that the import guessed with the user's value for it. */
function createNameResolver({ imported }: Design, requests: ValueRequests) {
  return (role: string, name: string) => {
    const { unresolved } = imported?.symbols?.find((symbol) => symbol.role === role && symbol.name === name) ?? {};
    return unresolved === undefined ? name : (requests.requestValue(unresolved) ?? name);
  };
}

function generateFlux(design: Design, model: ExportModel, requests: ValueRequests): string {
  assertKnownGroupings(design);
  confirmWiringConditions(design, requests);
  const objects = new FluxObjectRegistry(requests);
  const resolveName = createNameResolver(design, requests);
  const formatId = (id: string) => formatInline(resolveName("component", id));
  const resolveField = (field: string) => {
    const fieldList = resolveName("fieldList", field);
    return fieldList === field ? resolveName("field", field) : fieldList.split(/\s*,\s*/);
  };
  const formatStream = (subscription: Subscription) => {
    const names = {
      stream: resolveName("stream", subscription.stream),
      fields: subscription.fields.flatMap(resolveField),
    };
    return formatStreamEntry({ ...subscription, ...names }, objects, formatId);
  };
  const [spouts, bolts] = [model.spouts, model.bolts].map((components) =>
    components.map((component) => formatComponentEntry(component, objects, resolveName("component", component.id))),
  );
  const streams = [
    ...model.subscriptions.map(formatStream),
    ...model.bolts.flatMap(({ id, source, inputs }) =>
      inputs.length + listSystemInputs(source).length === 0
        ? [formatIdleStreamEntry(formatId(id))]
        : formatSystemStreamEntries(source, formatId(id)),
    ),
  ];
  const workerHooks = (design.imported?.workerHooks ?? []).map((hook, index) => [
    `id: hook-${index + 1}`,
    ...objects.formatObject(hook, exportMessages.codeNotInFlux({ subject: "hook", id: index + 1 })),
  ]);
  const config = formatConfig(design, model, objects);
  const name = resolveName("topology", getSettings(design).name);
  requests.assertComplete();
  const text = [
    [`name: ${formatInline(name)}`],
    config,
    formatSection("components", objects.entries),
    formatSection("spouts", spouts!),
    formatSection("bolts", bolts!),
    formatSection("streams", streams),
    formatSection("workerHooks", workerHooks),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
  const charsetComment = formatComment("This file is UTF-8. On Java 17, start Flux with -Dfile.encoding=UTF-8.");
  return /\P{ASCII}/u.test(text) ? `${charsetComment}\n${text}` : text;
}

/**
 * Exports `design` as Flux YAML. Edits the original text if the design was imported from Flux.
 * @param values The values of the Java expressions that the import left open.
 * @throws InputError if Flux cannot hold the design, if one of `values` is missing, or if the output is too large.
 */
export function exportFlux(design: Design, values?: ExportValues): string {
  const model = buildExportModel(design);
  assertExportable(design, model);
  assertSetupPresent(design, "flux");
  const source = design.imported?.source;
  const text = source === undefined ? generateFlux(design, model, new ValueRequests(values)) : editFlux(design, source);
  if (text.length > MAX_SOURCE_LENGTH) {
    throw new InputError(exportMessages.fluxTooLarge({ maxMb: MAX_SOURCE_MB }));
  }
  return text;
}

/** Returns the files that the Flux export of `design` includes, if the design holds them. `name` is the user's text. */
export function listFluxIncludes(design: Design): { name: string; text: string; isResource: boolean }[] {
  if (!design.imported?.includes) return [];
  const { mainFile, includedFiles } = parseFluxSource(design, exportFlux(design));
  const includes = mainFile.root.get("includes").getItems();
  return includedFiles.map(({ name, text }) => ({
    name: name!,
    text,
    isResource: includes.some(
      (include) => include.get("file").getText() === name && include.get("resource").toJsonValue() === true,
    ),
  }));
}
