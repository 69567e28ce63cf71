import { Button, TextInput } from "@mantine/core";
import { useState } from "react";
import { uiTexts } from "./messages";
import { copyText } from "./platform/transfer";

export function CopyableLink({
  link,
  label,
  copyLabel = uiTexts.copyLink(),
}: {
  link: string;
  label: string;
  copyLabel?: string;
}) {
  const [copied, setCopied] = useState(false);
  return (
    <div className="row">
      <TextInput flex={1} aria-label={label} readOnly value={link} onFocus={(event) => event.target.select()} />
      <Button onClick={() => setCopied(copyText(link))}>{copied ? uiTexts.copied() : copyLabel}</Button>
    </div>
  );
}
