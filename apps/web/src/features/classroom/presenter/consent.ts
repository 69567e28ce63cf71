import { fileSchema } from "@tuplescope/components/data-file";
import { hashString } from "@tuplescope/core";
import { EXAMPLE_GROUPS } from "@tuplescope/lessons/examples";
import { type Design, listRecordedKeys } from "@tuplescope/topology";

export interface DataSource {
  kind: "file" | "inline";
  /** The file name, or the id of the component that holds the inline data. */
  name: string;
  /** Identifies the content, independently of `name`. */
  contentKey: string;
}

/** Config keys that hold inline data, in any type. A design link copies a data file's rows into `text` or `rows`. */
const INLINE_DATA_KEYS = ["text", "rows", "entries"];

export function listDataSources({ components }: Design): DataSource[] {
  return components.flatMap(({ id, config }) => {
    const sources: DataSource[] = [];
    const file = fileSchema.safeParse(config?.file).data;
    // A record without `sha256` cannot run. Attaching a file to it sets `sha256`, which changes the key.
    if (file) sources.push({ kind: "file", name: file.name, contentKey: `file:${file.sha256 ?? `?${file.name}`}` });
    for (const key of INLINE_DATA_KEYS) {
      const content = JSON.stringify(config?.[key] ?? "");
      if (content !== '""' && content !== "[]") sources.push({ kind: "inline", name: id, contentKey: content });
    }
    return sources;
  });
}

/** Identifies the recorded keys of `design`, so that a consent to share them does not extend to others. */
export function hashRecordedKeys(design: Design): number {
  return hashString(JSON.stringify(listRecordedKeys(design)));
}

export function listContentKeys(design: Design): string[] {
  return listDataSources(design).map(({ contentKey }) => contentKey);
}

const EXAMPLE_CONTENT_KEYS = new Set(
  EXAMPLE_GROUPS.flatMap(({ examples }) => examples.flatMap(({ design }) => listContentKeys(design))),
);

/**
 * Returns the first data source of `design` whose content is neither in `consentedKeys` nor in a bundled example.
 *
 * @param trustInlineData Checks files only. Set it for edits and lessons, and not for a newly opened design, in which
 * typed rows are indistinguishable from rows that were copied from a file.
 */
export function findUnconsentedSource(
  design: Design,
  consentedKeys: readonly string[],
  trustInlineData: boolean,
): DataSource | undefined {
  return listDataSources(design).find(
    ({ kind, contentKey }) =>
      !(kind === "inline" && trustInlineData) &&
      !consentedKeys.includes(contentKey) &&
      !EXAMPLE_CONTENT_KEYS.has(contentKey),
  );
}
