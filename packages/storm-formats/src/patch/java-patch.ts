import { GROUPINGS } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import type { Subscription } from "../export/export-model";
import type { ComponentDeclaration, DeclarerCall } from "../java/model";
import { parseJavaTopologies } from "../java/read";
import { shortenSymbols } from "../java/symbols";
import { findChild, findReceiver } from "../java/syntax";
import { GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import { CONFIG_KEYS, FIELDS_CLASS, TICK_KEY } from "../parsed-topology/storm-names";
import { getSubscriptionKey } from "../parsed-topology/to-design";
import { formatJavaLiteral } from "../text/java";
import type { ChangeTarget, ComponentSetting } from "./changes";
import { applySplices, type JavaSplice, replaceNode, replaceValue } from "./java-edits";
import { patchMessages } from "./messages";
import type { Sources } from "./source-files";

const getArgumentNodes = ({ node }: DeclarerCall) => findChild(node, "ArgumentList")?.children ?? [];

/** Inserts `text` after the last argument of `call`, or after its closing parenthesis. */
function appendTo(call: DeclarerCall, position: "arguments" | "call", text: string): JavaSplice {
  const offset = position === "call" ? call.node.to : getArgumentNodes(call).at(-1)!.to;
  return { anchor: findChild(call.node, "MethodName")!, from: offset, to: offset, text };
}

function editComponent(
  sources: Sources,
  { calls, config }: ComponentDeclaration,
  setting: ComponentSetting,
  value: number | undefined,
): Sources {
  const declaration = calls[0]!;
  if (setting === "executors") {
    const [, , hint] = declaration.args;
    return hint
      ? replaceValue(sources, hint, value)
      : applySplices(sources, [appendTo(declaration, "arguments", `, ${value}`)]);
  }
  const key = setting === "tickSecs" ? TICK_KEY : CONFIG_KEYS.maxSpoutPending.key;
  const tasksCall = setting === "tasks" ? calls.findLast(({ name }) => name === "setNumTasks") : undefined;
  const previousValue = setting === "tasks" ? tasksCall?.args[0] : config.get(key)?.value;
  if (previousValue && value !== undefined) return replaceValue(sources, previousValue, value);
  if (value !== undefined) {
    const code = {
      tasks: `setNumTasks(${value})`,
      maxSpoutPending: `setMaxSpoutPending(${value})`,
      tickSecs: `addConfiguration("${key}", ${value})`,
    };
    return applySplices(sources, [appendTo(declaration, "call", `.${code[setting]}`)]);
  }
  const receiver = tasksCall && findReceiver(tasksCall.node);
  if (receiver?.type !== "MethodInvocation") throw new InputError(patchMessages.notEditable());
  return applySplices(sources, [
    { anchor: findChild(tasksCall!.node, "MethodName")!, from: receiver.to, to: tasksCall!.node.to, text: "" },
  ]);
}

function formatFields(call: DeclarerCall, fields: string[], { imported }: Design): string {
  const { maskedCode } = call.node.file.sanitized;
  // Adding an import would change another line.
  const isImported = /\bimport\s[\w.]+\.tuple\.(?:Fields|\*)|\bnew Fields\(/.test(maskedCode);
  const names = fields.map(
    (field) =>
      imported?.symbols?.find(({ role, name }) => role === "field" && name === field)?.java ?? formatJavaLiteral(field),
  );
  return `new ${isImported ? "Fields" : FIELDS_CLASS}(${names.join(", ")})`;
}

function editGrouping(
  sources: Sources,
  call: DeclarerCall,
  previousFields: string[] | undefined,
  { grouping, fields }: Subscription,
  design: Design,
): Sources {
  if (grouping === "custom" || (GROUPINGS[grouping].keyed && fields.length === 0))
    throw new InputError(patchMessages.notEditable());
  const [methodName, argumentNodes] = [findChild(call.node, "MethodName")!, getArgumentNodes(call)];
  const keyNode = /^(?:fields|partialKey|custom)/.test(call.name) ? argumentNodes.at(-1) : undefined;
  const splices = [replaceNode(methodName, GROUPING_SPELLINGS[grouping].java)];
  const hasSameKey = call.name !== GROUPING_SPELLINGS.custom.java && previousFields?.join() === fields.join();
  if (keyNode && fields.length === 0) splices.push({ ...replaceNode(keyNode, ""), from: argumentNodes.at(-2)!.to });
  else if (keyNode && !hasSameKey) splices.push(replaceNode(keyNode, formatFields(call, fields, design)));
  else if (!keyNode && fields.length > 0)
    splices.push(appendTo(call, "arguments", `, ${formatFields(call, fields, design)}`));
  return applySplices(sources, splices);
}

/**
 * Edits the Java files of `sources`, which define `design`, for one change.
 * @throws InputError with the reason if that cannot be done in place.
 */
export function editJavaSources(sources: Sources, design: Design, change: ChangeTarget): Sources {
  const { files, options } = sources;
  const { topology, draft, config } = parseJavaTopologies(files, options.properties ?? new Map())[
    (options.topology ?? 1) - 1
  ]!;
  // A design has the short names, in the same order.
  const { components, edges } = shortenSymbols(topology, draft.symbols);
  const declarations = [...draft.declarations.values()];
  if (change.kind === "component") {
    const declaration = declarations[components.findIndex(({ id }) => id === change.id)];
    if (!declaration) throw new InputError(patchMessages.notSet());
    return editComponent(sources, declaration, change.setting, change.value);
  }
  if (change.kind === "grouping") {
    const index = edges.findLastIndex((edge) => getSubscriptionKey(edge) === getSubscriptionKey(change.subscription));
    const call = declarations.flatMap(({ calls }) => calls).find(({ edge }) => edge === topology.edges[index])!;
    return editGrouping(sources, call, edges[index]!.fields, change.subscription, design);
  }
  const previousValue = change.kind === "name" ? draft.nameValue : config.get(change.configKey)?.value;
  if (!previousValue) throw new InputError(patchMessages.notSet());
  const isLoadAwareSwitch = change.kind === "config" && change.configKey === CONFIG_KEYS.loadAwareShuffle.key;
  return replaceValue(sources, previousValue, isLoadAwareSwitch ? Boolean(change.value) : change.value);
}
