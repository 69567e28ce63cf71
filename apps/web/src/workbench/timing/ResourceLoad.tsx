import { formatDecimal, formatPercent } from "@tuplescope/core";
import { useRun } from "../../state/run/store";
import { timingTexts as texts } from "./messages";

const HIGH_LOAD_THRESHOLD = 0.9;

function Load({ share, text }: { share: number; text: string }) {
  return (
    <span className="skew" data-hot={share >= HIGH_LOAD_THRESHOLD || undefined}>
      {" "}
      {text}
    </span>
  );
}

/** The mean number of cores that `worker` has used, if the design limits them. */
export function CoreUse({ worker }: { worker: number }) {
  const counts = useRun((state) => state.frame?.snapshot.workers?.[worker]);
  if (!counts) return null;
  const { cores, coresInUse } = counts;
  return <Load share={coresInUse / cores} text={texts.coreUse({ coresInUse: formatDecimal(coresInUse, 2), cores })} />;
}

/** The busy share of an acker, if its messages take time. */
export function AckerLoad({ index }: { index: number }) {
  const counts = useRun((state) => state.frame?.snapshot.ackers?.[index]);
  if (!counts?.executed) return null;
  return <Load share={counts.capacity} text={texts.ackerLoad({ capacity: formatPercent(counts.capacity) })} />;
}
