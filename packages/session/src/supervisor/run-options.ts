import { getErrorMessage, InputError } from "@tuplescope/core";
import type { ParsedRequest, RunOptions, SpoutInput } from "@tuplescope/protocol";
import { type Design, readDesign, resolveRunnableTopology } from "@tuplescope/topology";
import { messages } from "./messages";

type StartRequest = ParsedRequest<"start">;

/**
 * Validates the design of a start request, and resolves its upload ids with `resolveInputs`.
 * @throws InputError if the design cannot be read or run.
 */
export function createRunOptions<Input extends SpoutInput>(
  { design: designJson, uploads, ...options }: StartRequest,
  resolveInputs: (uploads: StartRequest["uploads"]) => Input[],
): RunOptions<Input> {
  let design: Design;
  try {
    design = readDesign(designJson);
  } catch (error) {
    throw new InputError(messages.unreadableDesign({ cause: getErrorMessage(error) }));
  }
  resolveRunnableTopology(design);
  return { ...options, design, inputs: resolveInputs(uploads) };
}
