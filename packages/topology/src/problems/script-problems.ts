import { findFieldReads, GROUPING_FUNCTION, mentionsName, type Stream } from "@tuplescope/components";
import type { findSyntaxError } from "@tuplescope/components/script-analysis";
import { isScriptedEdge } from "../design/defaults";
import type { Edge } from "../design/schema";
import { problemMessages as messages } from "./messages";
import { createErrorFinding, createWarningFinding, type Finding, quoteNames } from "./problem";

/** The parser is too large for the designer's first load, so callers inject it. */
export type SyntaxChecker = typeof findSyntaxError;

/** Reports what is known to be wrong with the code of `edge` before it runs. */
export function* findGroupingScriptProblems(
  edge: Edge,
  { fields }: Stream,
  checkSyntax: SyntaxChecker | undefined,
): Generator<Finding> {
  if (!isScriptedEdge(edge)) return;
  const { code = "" } = edge;
  const syntaxError = checkSyntax?.(code);
  if (syntaxError)
    return yield createErrorFinding(
      "script-syntax",
      messages.scriptSyntax({ ...syntaxError }),
      messages.scriptSyntaxRemedy(),
    );
  const { name: functionName, signature } = GROUPING_FUNCTION;
  if (!mentionsName(code, functionName)) {
    return yield createErrorFinding(
      "missing-function",
      messages.missingFunction({ name: functionName }),
      messages.missingFunctionRemedy({ signature }),
    );
  }
  for (const { name, line } of findFieldReads({ code }, functionName)) {
    if (fields.some((field) => field.name === name)) continue;
    yield createWarningFinding(
      "unknown-field-read",
      messages.unknownGroupingFieldRead({ line, field: name }),
      messages.unknownFieldReadRemedy({ fieldCount: fields.length, fields: { anyOf: quoteNames(fields) } }),
    );
  }
}
