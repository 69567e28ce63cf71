import type { RecordedKeys, StandInStream } from "@tuplescope/components";
import type { Component, Design } from "../design/schema";

/** The config is not validated yet, so `streams` can be anything. */
function getStreams({ config }: Component): (Partial<StandInStream> | null)[] {
  return Array.isArray(config?.streams) ? config.streams : [];
}

const getRecordedKeys = (component: Component) => getStreams(component).flatMap((stream) => stream?.recordedKeys ?? []);

/** Returns the tables of the keys that a probe recorded, which may be personal data. */
export function listRecordedKeys({ components }: Design): RecordedKeys[] {
  return components.flatMap(getRecordedKeys);
}

export function hasRecordedKeys(design: Design): boolean {
  return listRecordedKeys(design).length > 0;
}

/** Removes the recorded keys with their hashes, since a number or a short string can be read from its hash. */
export function stripRecordedKeys(design: Design): Design {
  const components = design.components.map((component) => {
    if (getRecordedKeys(component).length === 0) return component;
    const streams = getStreams(component).map((stream) => {
      const { recordedKeys: _, ...otherSettings } = stream ?? {};
      return otherSettings;
    });
    return { ...component, config: { ...component.config, streams } };
  });
  return { ...design, components };
}
