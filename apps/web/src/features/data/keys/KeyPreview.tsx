import type { ResolvedComponent } from "@tuplescope/topology";
import { ErrorCallout } from "../../../ui/ErrorCallout";
import { keyTexts as texts } from "./messages";
import { usePreviewRows } from "./use-preview-rows";

const MAX_LISTED_ROWS = 4;

interface Props {
  component: ResolvedComponent;
  sourceField: string;
  field: string;
}

/** Shows what `component` derives as `field` from its first real tuples. */
export function KeyPreview({ component, sourceField, field }: Props) {
  const { rows, error } = usePreviewRows(component, [sourceField, field]);
  if (error) return <ErrorCallout message={error} />;
  if (!rows?.length) return <p className="key-preview muted">{rows ? texts.previewEmpty() : texts.previewLoading()}</p>;
  const matchCount = rows.filter(([, key]) => key !== null).length;
  return (
    <figure className="key-preview" aria-label={texts.previewLabel({ field })}>
      <dl className="mono">
        {rows.slice(0, MAX_LISTED_ROWS).map(([value, key], index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows may be equal, and are never reordered.
          <div key={index}>
            {sourceField !== field && <dt title={String(value)}>{String(value)}</dt>}
            <dd data-missing={key === null || undefined}>{key === null ? texts.noMatch() : String(key)}</dd>
          </div>
        ))}
      </dl>
      <figcaption className="muted">{texts.matchCount({ matchCount, rowCount: rows.length })}</figcaption>
    </figure>
  );
}
