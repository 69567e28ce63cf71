import { NativeSelect } from "@mantine/core";
import { GROUPINGS } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import {
  describeAssumption,
  type Edge,
  hasCustomGrouping,
  type ResolvedEdge,
  SUBSTITUTE_GROUPING_NAMES,
  setSubstituteGrouping,
} from "@tuplescope/topology";
import { editDesign } from "../../state/design/store";
import { useAssumptions } from "../../state/design/use-assumptions";
import { formatSentences } from "../../ui/format";
import { Section } from "../../ui/Section";
import { importExportMessages, routingTexts } from "./messages";
import { SupplyKeysButton } from "./SupplyKeysButton";

const ROUTING_OPTIONS = SUBSTITUTE_GROUPING_NAMES.map((value) => ({
  value,
  label: formatMessage(GROUPINGS[value].label),
}));

export default function RoutingSection({ edge: { index, source, grouping } }: { edge: ResolvedEdge }) {
  const assumption = useAssumptions().edges.get(index);
  const setRouting = (name: NonNullable<Edge["routeAs"]>) =>
    editDesign((design) => setSubstituteGrouping(design, index, name));
  return (
    <>
      {hasCustomGrouping(source) && (
        <Section title={routingTexts.title()}>
          {source.imported?.className && <p className="mono class-name">{source.imported.className}</p>}
          <NativeSelect
            label={routingTexts.label()}
            description={routingTexts.description()}
            data={ROUTING_OPTIONS}
            value={grouping}
            onChange={(event) => setRouting(event.target.value as NonNullable<Edge["routeAs"]>)}
          />
        </Section>
      )}
      {assumption && (
        <p className="callout" data-severity="warning">
          {formatSentences(describeAssumption(assumption), importExportMessages.assumedLoad())}
        </p>
      )}
      {assumption === "syntheticKeys" && <SupplyKeysButton />}
    </>
  );
}
