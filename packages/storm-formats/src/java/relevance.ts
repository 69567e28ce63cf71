import type { Method } from "./model";
import type { Program } from "./program";
import {
  findChild,
  getMethodName,
  getNodeText,
  getSimpleName,
  getTypeName,
  iterateDescendants,
  type SyntaxNode,
} from "./syntax";

/** Relevance levels of code to the topology. If a condition is unresolved, the most relevant branch is taken. */
export const RELEVANCE = { none: 0, config: 1, cluster: 2, graph: 3 } as const;

const BUILDER_CALL = /^(?:setSpout|setBolt|setNumTasks|\w+Grouping|declare|declareStream)$/;
const CONFIG_CALL =
  /^(?:setNum(?:Ackers|EventLoggers)|setMax(?:TaskParallelism|SpoutPending)|setMessageTimeoutSecs|registerMetricsConsumer|submitTopology\w*|createTopology)$/;

export function getCalleeName(node: SyntaxNode): string | undefined {
  if (node.type === "MethodInvocation") return getMethodName(node);
  return node.type === "ObjectCreationExpression" ? getSimpleName(getTypeName(node) ?? "") : undefined;
}

/** Computes the relevance of syntax nodes to the topology, so that the interpreter can skip irrelevant code. */
export class RelevanceAnalyzer {
  private readonly relevanceByMethod = new Map<string, number>();
  private relevanceByNode = new Map<SyntaxNode, number>();

  constructor(private readonly program: Program) {
    this.propagateRelevance();
  }

  getRelevance(node: SyntaxNode | undefined): number {
    if (!node) return RELEVANCE.none;
    return this.relevanceByNode.getOrInsertComputed(node, () =>
      node.children.reduce((max, child) => Math.max(max, this.getRelevance(child)), this.getOwnRelevance(node)),
    );
  }

  private getOwnRelevance(node: SyntaxNode): number {
    const name = getCalleeName(node);
    if (name === undefined) return RELEVANCE.none;
    if (BUILDER_CALL.test(name) && node.type === "MethodInvocation") return RELEVANCE.graph;
    const calleeRelevance = this.relevanceByMethod.get(name) ?? RELEVANCE.none;
    const configKey = name === "put" ? getNodeText(findChild(node, "ArgumentList")?.children[0]) : "";
    const isCluster =
      name === "setNumWorkers" ||
      getNodeText(node.children[0]) === "StormSubmitter" ||
      /topology.workers/i.test(configKey);
    const isConfig = CONFIG_CALL.test(name) || /topology[._]/i.test(configKey);
    return Math.max(calleeRelevance, isCluster ? RELEVANCE.cluster : isConfig ? RELEVANCE.config : RELEVANCE.none);
  }

  /** Propagates relevance from callees to callers, for at most 8 iterations: helper call chains are rarely deeper. */
  private propagateRelevance(): void {
    for (let iteration = 0, changed = true; changed && iteration < 8; iteration++) {
      changed = false;
      this.relevanceByNode = new Map();
      for (const { name, body } of this.program.methods) {
        if (this.getRelevance(body) <= (this.relevanceByMethod.get(name) ?? RELEVANCE.none)) continue;
        this.relevanceByMethod.set(name, this.getRelevance(body));
        changed = true;
      }
    }
  }

  /** Returns, in source order, the top-level statements, `main`, and the relevant methods without a relevant caller. */
  findEntryPoints(): (SyntaxNode | Method)[] {
    const relevantMethods = this.program.methods.filter(
      ({ name, body }) =>
        this.getRelevance(body) > RELEVANCE.none && !/^(?:declareOutputFields|getComponentConfiguration)$/.test(name),
    );
    const topLevelStatements = this.program.getTopLevelStatements();
    const calleeNames = new Set<string | undefined>();
    for (const { name, body } of [...relevantMethods, ...topLevelStatements.map((body) => ({ name: "", body }))]) {
      for (const node of iterateDescendants(body))
        if (getCalleeName(node) !== name) calleeNames.add(getCalleeName(node));
    }
    const getEntryNode = (entry: SyntaxNode | Method) => ("body" in entry ? entry.node : entry);
    const getSortKey = (entry: SyntaxNode | Method) =>
      this.program.files.indexOf(getEntryNode(entry).file) * 2 ** 32 + getEntryNode(entry).from;
    return [
      ...topLevelStatements,
      ...relevantMethods.filter(({ name }) => name === "main" || !calleeNames.has(name)),
    ].sort((a, b) => getSortKey(a) - getSortKey(b));
  }
}
