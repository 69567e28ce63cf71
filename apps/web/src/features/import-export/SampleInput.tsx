import { getErrorMessage, InputError } from "@tuplescope/core";
import { findSampleTargets, formatSample, parseSample, type SampleTarget, setSample } from "@tuplescope/topology";
import { useMemo } from "react";
import { editDesign, useDesign } from "../../state/design/store";
import { TextAreaField } from "../../ui/forms/TextAreaField";
import { sampleTexts } from "./messages";

export function useSampleTargets(): SampleTarget[] {
  const topology = useDesign((state) => state.topology);
  return useMemo(() => findSampleTargets(topology), [topology]);
}

/** Edits the sample rows of `target` as text. */
export function SampleInput({ target, label }: { target: SampleTarget; label: string }) {
  const { id, stream, fields, sample } = target;
  const validateRows = (text: string) => {
    try {
      return void parseSample(text, fields);
    } catch (error) {
      if (error instanceof InputError) return getErrorMessage(error);
      throw error;
    }
  };
  return (
    <TextAreaField
      label={label}
      placeholder={sampleTexts.placeholder({ count: fields.length })}
      classNames={{ input: "import-text" }}
      rows={3}
      resize="vertical"
      wrap="off"
      spellCheck={false}
      value={sample ? formatSample(sample) : ""}
      validate={validateRows}
      onChange={(text) =>
        editDesign((design) => setSample(design, target, parseSample(text, fields)), `sample ${id} ${stream}`)
      }
    />
  );
}
