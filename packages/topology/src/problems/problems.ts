import { coreMessages, InputError, type Message } from "@tuplescope/core";
import { formatEdgeName } from "../design/defaults";
import type { Design } from "../design/schema";
import { findCycles } from "../resolution/graph-order";
import { resolveTopology } from "../resolution/resolve";
import type { Topology } from "../resolution/topology";
import { findComponentProblems } from "./component-problems";
import { findDesignProblems } from "./design-problems";
import { findEdgeProblems } from "./edge-problems";
import { problemMessages as messages } from "./messages";
import type { Problem } from "./problem";
import { findGroupingScriptProblems, type SyntaxChecker } from "./script-problems";

export type { SyntaxChecker };

/**
 * Validates `topology` and returns its problems, with errors before warnings.
 * @param checkSyntax If omitted, a syntax error in an edge's code is reported only by the run.
 */
export function findProblems(topology: Topology, checkSyntax?: SyntaxChecker): Problem[] {
  const problems: Problem[] = [...findDesignProblems(topology)];
  for (const component of topology.components.values()) {
    for (const finding of findComponentProblems(component)) problems.push({ ...finding, component: component.id });
  }
  const cycles = findCycles(topology);
  for (const edge of topology.edges) {
    const findings = [
      ...findEdgeProblems(edge, topology.design, cycles.get(edge)),
      ...(edge.stream && !edge.replaced ? findGroupingScriptProblems(edge.source, edge.stream, checkSyntax) : []),
    ];
    for (const finding of findings) problems.push({ ...finding, edge: edge.index });
  }
  return problems.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

/** Returns a problem's component id or edge name, or undefined for a design-level problem. */
export function formatProblemLocation(
  { component, edge }: Pick<Problem, "component" | "edge">,
  design: Design,
): string | undefined {
  return edge === undefined ? component : formatEdgeName(design.edges[edge]!);
}

/** Returns one message with the location, the text and the remedy of `problem`. */
export function describeProblem(problem: Problem, design: Design): Message {
  const location = formatProblemLocation(problem, design);
  const cause = messages.withRemedy({ problem: problem.message, remedy: problem.remedy });
  return location === undefined ? cause : coreMessages.atLocation({ location, cause });
}

/**
 * Resolves and validates `design` for execution.
 * @throws InputError with the first problem of severity "error".
 */
export function resolveRunnableTopology(design: Design): Topology {
  const topology = resolveTopology(design);
  const [firstProblem] = findProblems(topology);
  if (firstProblem?.severity === "error") throw new InputError(describeProblem(firstProblem, design));
  return topology;
}
