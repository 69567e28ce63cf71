import { formatDecimal } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import { heatmapTexts as texts } from "./messages";

const EVEN_SKEW_THRESHOLD = 1.05;
export const HIGH_SKEW_THRESHOLD = 1.5;

export function Skew({ loads, isShort }: { loads: readonly number[]; isShort?: boolean | undefined }) {
  const skew = loads.length > 1 ? computeSkew(loads) : undefined;
  if (skew === undefined) return null;
  return (
    <span className="skew" data-hot={skew >= HIGH_SKEW_THRESHOLD || undefined} title={texts.skewDescription()}>
      {skew < EVEN_SKEW_THRESHOLD
        ? texts.even()
        : (isShort ? texts.shortSkew : texts.skew)({ skew: formatDecimal(skew, 1) })}
    </span>
  );
}
