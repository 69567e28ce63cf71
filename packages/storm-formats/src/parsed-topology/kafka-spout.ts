import { DEFAULT_STREAM } from "@tuplescope/components";
import { KAFKA_RECORD_FIELDS } from "@tuplescope/components/topic";
import { LIMITS, type Topic } from "@tuplescope/topology";
import type { ParsedComponent, ParsedEdge, ParsedKafkaSpout } from "./model";

const KAFKA_SPOUT_CLASS = /(?:^|[.$])KafkaSpout$/;
/** Matches a record translator of the user's, or the config of the old storm-kafka module, whose scheme has the fields. */
const CUSTOM_FIELDS_PATTERN = /RecordTranslator|\bSpoutConfig\b/i;
const COMMIT_PERIOD_PATTERN = /OffsetCommitPeriodMs\W+(?:(?:args|value)\W+)?(\d[\d_]*)L?\s*(?:$|["',)\]}\n])/i;

export function isKafkaSpoutClass(className: string | undefined): boolean {
  return KAFKA_SPOUT_CLASS.test(className ?? "");
}

/** Reads the settings of a KafkaSpout from `code`, which is the Java or Flux text that configures it. */
export function parseKafkaSpout(code: string): ParsedKafkaSpout {
  const periodMs = COMMIT_PERIOD_PATTERN.exec(code)?.[1]?.replaceAll("_", "");
  // At most once commits after every poll.
  const commitSecs = /\bAT_MOST_ONCE\b/.test(code) ? 0 : periodMs === undefined ? undefined : Number(periodMs) / 1000;
  const { min, max } = LIMITS.commitSecs;
  return {
    hasDefaultTranslator: !CUSTOM_FIELDS_PATTERN.test(
      code.replaceAll(/(?:set)?RecordTranslator\W+new DefaultRecordTranslator/g, ""),
    ),
    commitSecs: commitSecs === undefined ? undefined : Math.min(max, Math.max(min, commitSecs)),
  };
}

/** Returns true if `component` is a KafkaSpout of which neither its code nor its subscribers show other fields. */
export function emitsKafkaRecords({ kafka, streams }: ParsedComponent, outgoingEdges: readonly ParsedEdge[]): boolean {
  const isRecordField = (name: string) => KAFKA_RECORD_FIELDS.some((field) => field.name === name);
  return (
    !!kafka?.hasDefaultTranslator &&
    !streams &&
    outgoingEdges.every(({ stream, fields = [] }) => stream === DEFAULT_STREAM && fields.every(isRecordField))
  );
}

/** The source does not say how many partitions the topic has, so it gets one for each task. */
export function createTopic({ commitSecs }: ParsedKafkaSpout, taskCount: number, fieldNames: readonly string[]): Topic {
  return {
    partitions: Math.min(taskCount, LIMITS.partitions),
    ...(fieldNames.includes("key") && { key: "key" }),
    ...(commitSecs !== undefined && { commitSecs }),
  };
}
