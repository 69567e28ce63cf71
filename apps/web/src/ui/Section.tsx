import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  children: ReactNode;
}

/** A titled section of the inspector. */
export function Section({ title, children }: Props) {
  return (
    <section className="section">
      <h3 className="caption">{title}</h3>
      <div className="stack">{children}</div>
    </section>
  );
}

/** A collapsible section. It is initially collapsed unless `inUse` is true, to hide unused advanced settings. */
export function CollapsibleSection({ title, inUse, children }: Props & { inUse: boolean }) {
  const [isInitiallyOpen] = useState(inUse);
  return (
    <details className="section" open={isInitiallyOpen}>
      <summary className="caption">{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
