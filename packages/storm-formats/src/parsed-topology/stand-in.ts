import { DEFINITIONS_BY_ROLE, type StandInStream } from "@tuplescope/components";
import { applyPatch, type Component, INITIAL_SPOUT_RATE, type Patch, type Topic } from "@tuplescope/topology";
import { createNote, type ImportNote } from "../notes";
import { createTopic } from "./kafka-spout";
import { topologyMessages } from "./messages";
import type { ImportedSettings, ParsedComponent, ParsedEdge } from "./model";
import { SYSTEM_IDS } from "./storm-names";

const STAND_INS_BY_KIND = { spout: DEFINITIONS_BY_ROLE.standInSpout, bolt: DEFINITIONS_BY_ROLE.standInBolt };

function convertWindow(component: ParsedComponent, notes: ImportNote[]) {
  const { id, window } = component;
  if (!window) return undefined;
  const { slide, length = slide, usesEventTime } = window;
  if (!slide) return void notes.push(createNote(component, topologyMessages.unknownWindow({ id })));
  const params = "count" in slide ? { unit: "count", slide: slide.count } : { unit: "ms", slide: slide.ms };
  notes.push(createNote(component, topologyMessages.windowedBolt({ id, ...params })));
  if (usesEventTime) notes.push(createNote(component, topologyMessages.eventTimeWindow({ id })));
  return { length, slide };
}

function convertReliability(
  component: ParsedComponent,
  hasPendingLimit: boolean,
  notes: ImportNote[],
): Patch<Component> {
  const { id, reliability, kafka } = component;
  // A topic changes the default of both settings to true.
  if (kafka && !reliability?.tracksTuples) return { messageIds: false };
  if (!reliability && hasPendingLimit) notes.push(createNote(component, topologyMessages.assumedTracking({ id })));
  return {
    messageIds: (reliability?.tracksTuples ?? hasPendingLimit) || undefined,
    replay: reliability?.replays || undefined,
  };
}

function convertTopic(
  component: ParsedComponent,
  { executors = 1, tasks = executors }: Patch<Component>,
  streams: Partial<StandInStream>[] = [],
  notes: ImportNote[],
): Topic | undefined {
  if (!component.kafka) return undefined;
  const topic = createTopic(
    component.kafka,
    tasks,
    streams.flatMap(({ fields = [] }) => fields.map(({ name }) => name)),
  );
  notes.push(createNote(component, topologyMessages.assumedPartitions({ id: component.id, count: topic.partitions })));
  return topic;
}

/** Returns how the source sets each of `settings`, with the design's value as the baseline that export compares to. */
function describeSettings({ imported, ...component }: ParsedComponent, settings: Patch<Component>) {
  const descriptions: ImportedSettings = { ...imported?.settings };
  for (const name of ["executors", "tasks"] as const) {
    const count = component[name];
    if (count !== undefined && count > (settings[name] ?? 1)) descriptions[name] ??= { java: `${count}`, value: count };
  }
  for (const name of Object.keys(descriptions) as (keyof ImportedSettings)[])
    descriptions[name] = applyPatch(descriptions[name]!, { baseline: settings[name] });
  return Object.keys(descriptions).length > 0 ? descriptions : undefined;
}

/** Creates the stand-in for `component`. `inputs` are all its subscriptions, including those to system streams. */
export function createStandIn(
  component: ParsedComponent,
  settings: Patch<Component>,
  streams: Partial<StandInStream>[] | undefined,
  inputs: ParsedEdge[],
  notes: ImportNote[],
): Component {
  const { id, kind, imported } = component;
  const window = convertWindow(component, notes);
  const stateKey = inputs.find(({ grouping, fields }) => grouping === "fields" && fields?.length)?.fields;
  const systemInputs = inputs.flatMap(({ from, stream, grouping }) =>
    from === SYSTEM_IDS.component ? { stream, grouping } : [],
  );
  return applyPatch<Component>(
    { id, type: STAND_INS_BY_KIND[kind].type },
    {
      ...settings,
      rate: kind === "spout" ? INITIAL_SPOUT_RATE : undefined,
      topic: convertTopic(component, settings, streams, notes),
      ...convertReliability(component, settings.maxSpoutPending !== undefined, notes),
      config: { streams, ...(window && { window }), ...(stateKey && { stateKey }) },
      ...component.builtIn,
      imported: applyPatch(
        { id, ...imported },
        {
          settings: describeSettings(component, settings),
          systemInputs: systemInputs.length > 0 ? systemInputs : undefined,
        },
      ),
    },
  );
}
