import { DEFAULT_STREAM, GROUPINGS } from "@tuplescope/components";
import type { Json } from "@tuplescope/core";
import { type Component, type Design, getExecutorCount, type ResolvedComponent } from "@tuplescope/topology";
import { GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import type { ImportedObject } from "../parsed-topology/model";
import {
  FIELDS_CLASS,
  NODE_CLASSES,
  NODE_GROUPING_CLASS,
  PARTIAL_KEY_CLASS,
  SYSTEM_IDS,
} from "../parsed-topology/storm-names";
import { formatJavaLiteral } from "../text/java";
import { indentLines } from "../text/lines";
import { CONFIG_SETTINGS, findUnchangedSetting, getChangedTaskCount } from "./component-settings";
import {
  createSubscription,
  getComponentKind,
  getNodeConfigCalls,
  getNodeGroupingCalls,
  hasImportedClass,
  listSystemInputs,
  type MethodCall,
  type Subscription,
} from "./export-model";
import type { JavaImports } from "./java-imports";

/** Writes the builder calls of a design. What the user has not changed keeps the expression that it was imported with. */
export class DeclarationWriter {
  private readonly symbols: Map<string, string>;

  constructor(
    private readonly design: Design,
    private readonly imports: JavaImports,
  ) {
    this.symbols = new Map(design.imported?.symbols?.map(({ role, name, java }) => [`${role} ${name}`, java]));
  }

  formatName(role: string, name: string): string {
    return this.findExpression(role, name) ?? formatJavaLiteral(name);
  }

  private findExpression(role: string, name: string): string | undefined {
    return this.symbols.get(`${role} ${name}`);
  }

  formatObject({ className, java }: ImportedObject): string {
    // A design without `packageName` has the class's package only in `className`.
    const { format, packageName } = this.design.imported ?? {};
    if (java && format === "java" && !packageName && className?.includes(".")) this.imports.addImport(className);
    return java ?? `new ${this.imports.importClass(className!)}()`;
  }

  private formatConstruction(component: ResolvedComponent): string {
    const { imported, type } = component.source;
    if (hasImportedClass(imported)) return this.formatObject(imported);
    return this.formatNodeObject(NODE_CLASSES[getComponentKind(component)], [type], getNodeConfigCalls(component));
  }

  private formatNodeObject(className: string, constructorArgs: string[], calls: MethodCall[]): string {
    const formatArgument = (arg: Json) =>
      Array.isArray(arg) ? `new String[] {${arg.map(formatJavaLiteral).join(", ")}}` : formatJavaLiteral(arg);
    const formatCall = ({ name, args }: MethodCall) => `${name}(${args.map(formatArgument).join(", ")})`;
    return [
      `new ${formatCall({ name: this.imports.importClass(className), args: constructorArgs })}`,
      ...indentLines(
        calls.map((call) => `.${formatCall(call)}`),
        8,
      ),
    ].join("\n");
  }

  private formatFields(fields: string[]): string {
    const fieldList = fields.length === 1 ? this.findExpression("fieldList", fields[0]!) : undefined;
    const names = fields.map((field) => this.formatName("field", field));
    return fieldList ?? `new ${this.imports.importClass(FIELDS_CLASS)}(${names.join(", ")})`;
  }

  private formatGrouping({ edge, from, stream, grouping, fields }: Subscription): string {
    const isImplicitStream = stream === DEFAULT_STREAM && !this.findExpression("stream", stream);
    const args = [this.formatName("component", from), ...(isImplicitStream ? [] : [this.formatName("stream", stream)])];
    const formatCall = (name: string, ...extraArgs: string[]) => `${name}(${[...args, ...extraArgs].join(", ")})`;
    const { java } = GROUPING_SPELLINGS[grouping];
    if (grouping === "custom") return formatCall(java, this.formatObject(edge.source.imported!));
    if (grouping === "script")
      return formatCall(java, this.formatNodeObject(NODE_GROUPING_CLASS, [], getNodeGroupingCalls(edge)));
    if (grouping === "partialKey" && fields.length === 0) {
      return formatCall(GROUPING_SPELLINGS.custom.java, `new ${this.imports.importClass(PARTIAL_KEY_CLASS)}()`);
    }
    return GROUPINGS[grouping].keyed ? formatCall(java, this.formatFields(fields)) : formatCall(java);
  }

  /** Formats the source's declarer calls, and those for the settings that the user has changed on an imported class. */
  private formatConfigCalls(component: Component): string[] {
    const { imported } = component;
    if (!hasImportedClass(imported)) return [];
    const changedSettings = CONFIG_SETTINGS.filter(
      ({ name }) =>
        !findUnchangedSetting(component, name) &&
        (component[name] ?? imported.settings?.[name]?.baseline) !== undefined,
    );
    const isReplaced = (index: number) =>
      changedSettings.some(({ key }) => key === imported.callValues?.[index]?.args[0]);
    return [
      ...(imported.calls ?? []).filter((_, index) => !isReplaced(index)),
      // Null overrides an interval that the class or the topology sets.
      ...changedSettings.map(
        ({ name, key }) => `addConfiguration(${formatJavaLiteral(key)}, ${component[name] ?? null})`,
      ),
    ];
  }

  formatDeclaration(component: ResolvedComponent): string {
    const { id, source, inputs } = component;
    const args = [
      this.formatName("component", id),
      this.formatConstruction(component),
      findUnchangedSetting(source, "executors")?.java ?? getExecutorCount(source),
      ...(source.imported?.fields?.map(formatJavaLiteral) ?? []),
    ];
    const tasks = findUnchangedSetting(source, "tasks") ?? { java: getChangedTaskCount(source) };
    const calls = [
      ...this.formatConfigCalls(source),
      // Follows the imported calls, which can also set topology.tasks.
      ...(tasks.java ? [`setNumTasks(${tasks.java})`] : []),
      ...inputs.map((edge) => this.formatGrouping(createSubscription(edge))),
      ...listSystemInputs(source).map(
        ({ stream, spelling }) =>
          `${spelling.java}(${this.formatName("component", SYSTEM_IDS.component)}, ${this.formatName("stream", stream)})`,
      ),
    ];
    const declarer = `builder.${getComponentKind(component) === "spout" ? "setSpout" : "setBolt"}(${args.join(", ")})`;
    return `${[declarer, ...calls].join("\n    .")};`;
  }
}
