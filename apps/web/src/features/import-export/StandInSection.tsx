import { formatMessage } from "@tuplescope/core";
import { standInTexts as texts } from "./texts/messages";
import "./import-export.css";
import { Button } from "@mantine/core";
import { CATALOG, type StandInConfig } from "@tuplescope/components";
import type { ResolvedComponent } from "@tuplescope/topology";
import { canSwap, swapStandIn } from "@tuplescope/topology";
import { useDeferredValue, useMemo } from "react";
import { editDesign, useDesign } from "../../state/design/store";
import { useAssumptions } from "../../state/design/use-assumptions";
import { Section } from "../../ui/Section";
import { changeComponent } from "../../workbench/editing/actions";
import { StandInStreams } from "./StandInStreams";
import { SupplyKeysButton } from "./SupplyKeysButton";

interface Props {
  component: ResolvedComponent;
}

/**
 * Lists the built-ins compatible with the component's edges. The check tries each swap, so it uses a deferred design.
 */
function SwapButtons({ component: { id, definition } }: Props) {
  const design = useDeferredValue(useDesign((state) => state.design));
  const compatibleDefinitions = useMemo(
    () =>
      CATALOG.filter(
        (candidate) => candidate.kind === definition!.kind && !candidate.isStandIn && canSwap(design, id, candidate),
      ),
    [design, id, definition],
  );
  return (
    <fieldset className="chips" aria-label={texts.swapFor()}>
      {compatibleDefinitions.map((candidate) => (
        <button
          key={candidate.type}
          type="button"
          className="option"
          title={formatMessage(candidate.summary)}
          onClick={() => editDesign((latestDesign) => swapStandIn(latestDesign, id, candidate))}
        >
          {formatMessage(candidate.label)}
        </button>
      ))}
    </fieldset>
  );
}

export default function StandInSection({ component }: Props) {
  const { id, source, definition } = component;
  const className = source.imported?.className;
  const isSynthetic = useAssumptions().components.get(id) === "syntheticKeys";
  const config = component.config as StandInConfig | undefined;
  if (!definition?.isStandIn) {
    if (!className) return null;
    return (
      <Section title={texts.exportedAs()}>
        <p className="mono class-name">{className}</p>
        <Button variant="default" onClick={() => changeComponent(id, { imported: undefined })}>
          {texts.exportAsBuiltIn({ type: definition?.label ?? source.type })}
        </Button>
      </Section>
    );
  }
  if (!config) return null;
  return (
    <>
      {isSynthetic && <SupplyKeysButton />}
      <Section title={className ? texts.standsInFor() : texts.title()}>
        {className && <p className="mono class-name">{className}</p>}
        <p className="muted">{config.file ? texts.swapWithFileHint() : texts.swapHint()}</p>
        <SwapButtons component={component} />
      </Section>
      <StandInStreams component={component} config={config} />
    </>
  );
}
