import { coreMessages, InputError } from "@tuplescope/core";
import {
  type Design,
  findSampleTargets,
  parseSample,
  resolveTopology,
  type SampleTarget,
  setSample,
} from "@tuplescope/topology";
import { withFileContext } from "../input/files";
import { printNote } from "../output/terminal";
import { sourceMessages } from "./messages";

/** Names a target by its component, and by its stream too if the component has several targets. */
function nameTargets(design: Design): [string, SampleTarget][] {
  const targets = findSampleTargets(resolveTopology(design));
  const targetsById = Map.groupBy(targets, ({ id }) => id);
  return targets.map((target) => [
    targetsById.get(target.id)!.length > 1 ? `${target.id}:${target.stream}` : target.id,
    target,
  ]);
}

/** Gives the stand-ins of `design` the rows in `sampleArguments`, each of the form `ID=ROW`. */
export async function applySamples(design: Design, sampleArguments: string[]): Promise<Design> {
  const targets = nameTargets(design).sort(([a], [b]) => b.length - a.length);
  const findTarget = (argument: string) => {
    const target = targets.find(([name]) => argument.startsWith(`${name}=`));
    if (target) return target;
    const cause =
      targets.length > 0
        ? sourceMessages.unknownSampleTarget({ names: { anyOf: targets.map(([name]) => `"${name}"`) } })
        : sourceMessages.noSampleTarget();
    throw new InputError(coreMessages.atLocation({ location: `--sample ${argument}`, cause }));
  };
  let sampledDesign = design;
  for (const [[name, target], rows] of Map.groupBy(sampleArguments, findTarget)) {
    const text = rows.map((row) => row.slice(name.length + 1)).join("\n");
    sampledDesign = setSample(
      sampledDesign,
      target,
      await withFileContext(`--sample ${name}`, () => parseSample(text, target.fields)),
    );
  }
  return sampledDesign;
}

export function printSampleOffers(design: Design): void {
  for (const [name, { id, fields, sample }] of nameTargets(design))
    if (fields.length > (sample?.columns.length ?? 0)) printNote(sourceMessages.sampleOffer({ id, fields, name }));
}
