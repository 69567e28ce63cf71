import { defineMessages } from "@tuplescope/core";

/** Begins a sentence about the setting that `SettingName` identifies. */
const SETTING =
  'The {setting, select, executors {parallelism of "{name}"} tasks {task count of "{name}"} other {setting {name}}}';

/** The messages that every source format shares. */
export const topologyMessages = defineMessages("parsedTopology", {
  tooManyComponents: "The topology exceeds the limit of {max, number} components.",
  tooManySubscriptions: "The topology exceeds the limit of {max, number} subscriptions.",
  nestingLimitExceeded: "The source exceeds the limit of {max, number} nesting levels.",
  stackOverflow: "The source is nested too deeply: the parser's stack overflowed.",
  invalidNodeSettings: 'The settings of component "{id}" could not be parsed: {cause}',

  unknownSetting: `${SETTING} is {value}, whose value is not known. {setting, select, executors {The import uses 1.} tasks {The import uses one task for each executor.} other {The import uses the default.}}`,
  rejectedSetting: `${SETTING} is {value}, which Storm rejects. The import uses the default.`,
  clampedSetting: `${SETTING} is {value}, which is over Tuplescope's limit. The import uses {max}.`,
  assumedSetting: `${SETTING} depends on {expression}. The import uses {value}, from the source.`,
  unknownMetricsConsumer: "A metrics consumer's class could not be read, so task ids may differ.",
  schedulerIgnored: "Tuplescope places executors evenly, whatever the scheduler.",
  assumedTracking: 'The import assumes that "{id}" emits with message ids, since it has a pending limit of its own.',
  assumedPartitions:
    'The source does not say how many partitions "{id}" reads, so its topic has {count, number}: one for each task. Set the real number.',
  windowedBolt:
    'The bolt "{id}" is windowed, so each task of its stand-in emits once {unit, select, count {for every {slide, plural, one {input} other {# inputs}}} other {every {slide, number} ms}}. The real class may emit more or fewer tuples for a window.',
  unknownWindow: 'The bolt "{id}" is windowed, but its slide is not known, so its stand-in emits for every input.',
  eventTimeWindow: 'The windows of "{id}" are in event time. Its stand-in uses processing time, so no tuple is late.',
  nameSanitized: 'Storm would reject the topology name "{name}". The import uses "{sanitizedName}".',

  undeclaredComponent:
    'The source does not declare "{id}", so {kind, select, spout {a spout} other {a bolt}} with one task stands in for it.',
  undeclaredStream: 'No declaration of the stream "{stream}" was found in "{id}". Storm requires one, so it was added.',
  undeclaredField: 'No declaration of the field "{field}" was found in "{id}". Storm requires one, so it was added.',
  inferredField: 'The import assumes that "{id}" emits "{field}", since "{subscriberId}" groups on it.',
  cyclicStream: 'The stream "{stream}" of "{id}" closes a cycle, so its output ratio starts at 0.',
  duplicateSubscription: 'The bolt "{to}" subscribes to "{from}" again, and Storm keeps the later subscription.',
  customGrouping: "The grouping {className} cannot run here, so {from} → {to} is shuffled until you pick its routing.",
  unnamedCustomGrouping: "A custom grouping cannot run here, so {from} → {to} is shuffled until you pick its routing.",

  stateKeySet:
    "The setting {key} is for stateful bolts. If a bolt is stateful, Storm adds {spoutId}, and the real task ids are one higher than here.",
  statefulClassName:
    'The class of "{id}" has Stateful in its name. If a bolt is stateful, Storm adds {spoutId}, and the real task ids are one higher than here.',
});
