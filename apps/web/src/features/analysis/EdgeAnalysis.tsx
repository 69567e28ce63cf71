import { Button } from "@mantine/core";
import type { ResolvedEdge } from "@tuplescope/topology";
import { lazy, Suspense } from "react";
import { useUi } from "../../state/view/store";
import { useAdvice } from "./advice-store";
import { analysisLabels as texts } from "./messages";
import { openCompare } from "./open-compare";

const AdviceSection = lazy(() => import("./AdviceSection"));

export function EdgeAnalysis({ edge: { index, source, replaced } }: { edge: ResolvedEdge }) {
  const hasAdvice = useAdvice(({ advice }) => advice.some(({ edges }) => edges.includes(index)));
  const readOnly = useUi((state) => state.readOnly);
  return (
    <>
      {!readOnly && !replaced && (
        <div className="pair">
          <Button variant="default" title={texts.compareDescription()} onClick={() => openCompare("variants")}>
            {texts.compare()}
          </Button>
          <Button variant="default" title={texts.sweepDescription()} onClick={() => openCompare("sweep")}>
            {texts.sweep()}
          </Button>
        </div>
      )}
      <Suspense>{hasAdvice && <AdviceSection component={source.to} edge={index} />}</Suspense>
    </>
  );
}
