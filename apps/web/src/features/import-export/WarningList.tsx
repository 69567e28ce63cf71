import { formatMessage, type Message } from "@tuplescope/core";

export function WarningList({ warnings, label }: { warnings: Message[]; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
    <section className="callout stack import-warnings" data-severity="warning" aria-label={label} tabIndex={0}>
      {[...new Set(warnings.map((warning) => formatMessage(warning)))].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}
