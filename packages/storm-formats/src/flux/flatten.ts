import { isMap, isScalar, isSeq, visit } from "yaml";
import { formatComment, formatInline, formatListItem, formatMapEntry, type YamlValue } from "../text/yaml";
import { FluxEditor } from "./editor";
import type { FluxNode } from "./file";
import { hasPlaceholder } from "./placeholders";
import { ID_SECTIONS, type TopologyDefinition } from "./topology-definition";

export function serializeMap(entries: Iterable<[string, FluxNode]>): string[] {
  return [...entries].flatMap(([key, item]) =>
    formatMapEntry(hasPlaceholder(key) ? key : formatInline(key), serializeExpanded(item)),
  );
}

function serializeList(items: FluxNode[]): YamlValue {
  return items.length > 0 ? items.flatMap((item) => formatListItem([serializeExpanded(item)].flat())) : "[]";
}

/** Serializes `item` with aliases expanded. Scalars keep their source text, including placeholders. */
function serializeExpanded(item: FluxNode): YamlValue {
  const { node, sourceText } = item;
  if (isSeq(node)) return serializeList(item.getItems());
  if (isMap(node)) return item.getEntries().size > 0 ? serializeMap(item.getEntries()) : "{}";
  if (isScalar(node) && /[\r\n]/.test(sourceText))
    return JSON.stringify(item.file.masks.unmaskText(String(node.value)));
  return sourceText || "null";
}

function containsAlias({ sourceNode }: FluxNode): boolean {
  let hasAlias = false;
  visit(sourceNode ?? null, {
    Alias() {
      hasAlias = true;
    },
  });
  return hasAlias;
}

/** Returns the topology as a single YAML file with includes inlined and aliases expanded, so all nodes are editable. */
export function flattenTopology(definition: TopologyDefinition): string {
  const { root } = definition.mainFile;
  const editor = new FluxEditor(definition.mainFile);
  const rewriteSection = (key: string, items: FluxNode[], serializeValue: () => YamlValue) => {
    if (containsAlias(root.get(key)) || items.some(({ file }) => file !== definition.mainFile))
      editor.setValue(root, key, serializeValue());
  };
  rewriteSection("name", definition.name ? [definition.name] : [], () => serializeExpanded(definition.name!));
  rewriteSection("config", [...definition.config.values()], () => serializeMap(definition.config));
  for (const section of [...ID_SECTIONS, "streams"] as const) {
    const items = [...definition[section].values()];
    rewriteSection(section, items, () => serializeList(items));
  }
  const inlinedIncludes = root
    .get("includes")
    .getItems()
    .filter((include) => !definition.missingIncludes.includes(include.get("file").getText()!));
  editor.updateList("includes", inlinedIncludes, []);
  const includedFileNames = definition.includedFiles.map(({ name }) => name).join(", ");
  return includedFileNames
    ? `${formatComment(`Holds a copy of ${includedFileNames}, since a change reaches into what was included.`)}\n${editor.getEditedText()}`
    : editor.getEditedText();
}
