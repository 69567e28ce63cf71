import { VARIANT_LIMITS, type Variant } from "@tuplescope/analysis";
import { GROUPING_NAMES, GROUPINGS } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { getStreamName, LIMITS, type ResolvedEdge, type Topology } from "@tuplescope/topology";
import { createIntegerParser } from "./integer";
import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

const MAX_LISTED_EDGES = 12;
const parseParallelism = createIntegerParser(1, LIMITS.tasksPerComponent);

export interface VariantOption extends Variant {
  /** The file that holds the variant's `code`. */
  codePath?: string;
}

function parseVariantPart(part: string): VariantOption {
  const [, name = "", value] = /^\s*([^=]*?)\s*(?:=\s*(.*?)\s*)?$/s.exec(part)!;
  const normalizedName = name.toLowerCase().replace(/[-_ ]/g, "");
  const grouping = GROUPING_NAMES.find((groupingName) => groupingName.toLowerCase() === normalizedName);
  if (grouping && GROUPINGS[grouping].routesBy === "code") return { grouping, ...(value && { codePath: value }) };
  if (grouping) return { grouping, ...(value && { fields: value.split("+").map((field) => field.trim()) }) };
  if (normalizedName === "tasks" || normalizedName === "executors")
    return { [normalizedName]: parseParallelism(value ?? "") };
  if (normalizedName === "merge" && value === undefined) return { merge: true };
  throw createArgumentError(optionMessages.unknownVariantPart({ name, groupings: { sequence: GROUPING_NAMES } }));
}

/** Parses one `--variant` value, such as `partialKey=user+page,merge,tasks=8`, and appends it to `previous`. */
export function collectVariant(text: string, previous: VariantOption[] = []): VariantOption[] {
  if (previous.length + 1 === VARIANT_LIMITS.max) {
    throw createArgumentError(optionMessages.tooManyVariants({ max: VARIANT_LIMITS.max - 1 }));
  }
  return [...previous, Object.assign({}, ...text.split(",").map(parseVariantPart))];
}

/**
 * Finds the edge selected by `--edge` and `--stream`.
 *
 * @param edgeSpec - `FROM:TO`. It is matched as a whole, because a component id may contain a colon.
 * @throws InputError unless exactly one edge matches.
 */
export function findEdge({ edges }: Topology, edgeSpec: string, stream: string | undefined): ResolvedEdge {
  const formatEdgeSpec = ({ source }: ResolvedEdge) => `${source.from}:${source.to}`;
  const activeEdges = edges.filter(({ replaced }) => !replaced);
  const edgesBetween = activeEdges.filter((edge) => formatEdgeSpec(edge) === edgeSpec);
  if (edgesBetween.length === 0) {
    const names = [...new Set(activeEdges.map(formatEdgeSpec))];
    if (names.length === 0) throw new InputError(optionMessages.noEdges({ edge: edgeSpec }));
    const sequence = names.slice(0, MAX_LISTED_EDGES);
    const omittedCount = names.length - sequence.length;
    throw new InputError(optionMessages.unknownEdge({ edge: edgeSpec, edges: { sequence }, omittedCount }));
  }
  const matchingEdges = edgesBetween.filter(({ source }) => stream === undefined || getStreamName(source) === stream);
  if (matchingEdges.length === 1) return matchingEdges[0]!;
  const params = { edge: edgeSpec, streams: { anyOf: edgesBetween.map(({ source }) => getStreamName(source)) } };
  throw new InputError(
    stream === undefined ? optionMessages.ambiguousStream(params) : optionMessages.unknownStream({ ...params, stream }),
  );
}
