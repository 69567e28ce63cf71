import { Button } from "@mantine/core";
import type { EdgeDescription } from "@tuplescope/analysis";
import {
  applyVariant,
  describeAssumptions,
  describeEdge,
  describeLoad,
  describeOmittedDisruptions,
  describeTrialInput,
  getDefaultVariants,
  getObservedLoad,
  METRIC_ROWS,
  OBSERVED_LABELS,
  VARIANT_LIMITS,
  type Variant,
} from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { computeAssignment, type Design, getSettings, LIMITS, type ResolvedEdge } from "@tuplescope/topology";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { formatSentences } from "../../ui/format";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { Heatmap } from "../../workbench/heatmap/Heatmap";
import { computeScaleMax } from "../../workbench/heatmap/heat-scale";
import { applyDesignChange } from "./apply-design-change";
import { ComparisonResultText, MetricValue } from "./MetricValue";
import { analysisFeatureMessages } from "./messages";
import { compareTexts as texts } from "./texts/messages";
import { useTrials } from "./use-trials";
import { VariantForm } from "./VariantForm";

interface Props {
  design: Design;
  edge: ResolvedEdge;
  tuples: number | undefined;
  /** Undefined until the user edits the default variants. */
  variants: Variant[] | undefined;
  onChange(variants: Variant[]): void;
}

const formatColumnLabel = ({ title, parallelism }: EdgeDescription) => texts.column({ title, parallelism });

/** Caches one design per `Variant` object, so that editing one column does not rerun the other trials. */
function useColumns({ design, edge: { index, source }, variants }: Props) {
  const [defaultVariants] = useState(() => getDefaultVariants(design, index));
  const [columnCache] = useState(() => new WeakMap<Variant, ReturnType<typeof createColumn>>());
  function createColumn(variant: Variant) {
    const variantDesign = { ...applyVariant(design, index, variant) };
    return {
      variant,
      variantDesign,
      edgeDescription: describeEdge(variantDesign, index),
      componentAssignment: computeAssignment(variantDesign).components.get(source.to)!,
    };
  }
  return (variants ?? defaultVariants).map((variant) => columnCache.getOrInsertComputed(variant, createColumn));
}

export function VariantsView(props: Props) {
  const { design, edge, tuples, onChange } = props;
  const boltId = edge.source.to;
  const columns = useColumns(props);
  const variants = columns.map(({ variant }) => variant);
  const trials = useTrials(
    columns.map(({ variantDesign }) => variantDesign),
    boltId,
    tuples,
  );
  const scaleMax = Math.max(1, ...trials.map(({ metrics }) => (metrics ? computeScaleMax(metrics.loads) : 0)));
  const outcomes = trials.flatMap(({ outcome }) => outcome ?? []);
  const isRunning = trials.some(({ outcome, error }) => !outcome && !error);
  const assumptionWarning = describeAssumptions(outcomes.map(({ assumption }) => assumption));
  const observedLoad = getObservedLoad(edge.to!.source);
  const doubleCount = (count: number) => Math.min(LIMITS.tasksPerComponent, 2 * count);
  const { tasks, executors } = columns[0]!.edgeDescription;

  const renderCells = (
    renderCell: (column: (typeof columns)[number] & (typeof trials)[number], columnIndex: number) => ReactNode,
  ) =>
    columns.map((column, columnIndex) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a column, which keeps focus during edits
      <td key={columnIndex}>{renderCell({ ...column, ...trials[columnIndex] }, columnIndex)}</td>
    ));

  return (
    <>
      {assumptionWarning && (
        <p className="callout" data-severity="warning">
          {formatMessage(assumptionWarning)}{" "}
        </p>
      )}
      <table className="variants" aria-busy={isRunning}>
        <thead>
          <tr>
            <td>
              {variants.length < VARIANT_LIMITS.max && (
                <Button
                  variant="default"
                  leftSection={<Plus size={14} />}
                  onClick={() =>
                    onChange([...variants, { tasks: doubleCount(tasks), executors: doubleCount(executors) }])
                  }
                >
                  {texts.addVariant()}
                </Button>
              )}
            </td>
            {columns.map(({ variant, edgeDescription }, columnIndex) => (
              <th
                // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a column
                key={columnIndex}
                scope="col"
                aria-label={formatColumnLabel(edgeDescription)}
              >
                {columnIndex === 0 ? (
                  <div className="stack tight">
                    <span className="caption">{texts.asDesigned()}</span>
                    <b>{formatMessage(edgeDescription.title)}</b>
                    <span className="muted">{formatMessage(edgeDescription.parallelism)}</span>
                  </div>
                ) : (
                  <VariantForm
                    number={columnIndex}
                    edge={edge}
                    variant={variant}
                    edgeDescription={edgeDescription}
                    onChange={(updatedVariant) => onChange(variants.with(columnIndex, updatedVariant))}
                    onRemove={
                      variants.length > VARIANT_LIMITS.min
                        ? () => onChange(variants.toSpliced(columnIndex, 1))
                        : undefined
                    }
                  />
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">
              {texts.tasksOf({ id: boltId })}
              <div className="muted hint">{texts.sharedScale()}</div>
            </th>
            {renderCells(({ componentAssignment, snapshot, error }) => {
              const counts = snapshot?.components.find(({ id }) => id === boltId);
              return error ? (
                <ErrorCallout message={error} />
              ) : (
                <Heatmap
                  componentAssignment={componentAssignment}
                  isSpout={false}
                  sample={counts && { counts, previousCounts: undefined, spanMs: snapshot!.timeMs }}
                  mode="total"
                  queueSize={getSettings(design).queueSize}
                  hasEnded={snapshot?.status === "ended"}
                  scaleMax={scaleMax}
                />
              );
            })}
          </tr>
          {observedLoad && (
            <tr>
              <th scope="row">{formatMessage(OBSERVED_LABELS.observed)}</th>
              <td colSpan={columns.length}>{formatMessage(describeLoad(observedLoad))}</td>
            </tr>
          )}
          {METRIC_ROWS.map((row) => (
            <tr key={row.id}>
              <th scope="row" title={formatMessage(row.description)}>
                {formatMessage(row.label)}
              </th>
              {renderCells(({ metrics }) => (
                <MetricValue row={row} metrics={metrics} />
              ))}
            </tr>
          ))}
        </tbody>
        {/* The footer is sticky, so the comparison result is visible whenever a variant is applied. */}
        <tfoot>
          <tr>
            <th scope="row">{texts.results()}</th>
            {renderCells(({ comparison, error }) => !error && <ComparisonResultText comparison={comparison} />)}
          </tr>
          <tr>
            <td colSpan={2} className="muted hint" aria-live="polite">
              {isRunning
                ? texts.running()
                : outcomes.length > 0 &&
                  texts.trialNote({
                    input: formatSentences(describeTrialInput(outcomes), describeOmittedDisruptions(design)),
                  })}
            </td>
            {renderCells(({ variant, edgeDescription, error, comparison }) => (
              <SubmitButton
                variant={comparison && !comparison.resultsAgree ? "default" : "filled"}
                disabled={!!error}
                aria-label={texts.applyVariant({ variant: formatColumnLabel(edgeDescription) })}
                onClick={() =>
                  applyDesignChange(
                    (latestDesign) => applyVariant(latestDesign, edge.index, variant),
                    analysisFeatureMessages.variantApplied({
                      title: edgeDescription.title,
                      parallelism: edgeDescription.parallelism,
                    }),
                  )
                }
              >
                {texts.apply()}
              </SubmitButton>
            )).slice(1)}
          </tr>
        </tfoot>
      </table>
    </>
  );
}
