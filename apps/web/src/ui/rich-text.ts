import { formatParts, type MessageDescriptor } from "@tuplescope/core";
import { createElement, Fragment, type ReactElement } from "react";

/** Formats `text` in the active language. A parameter may be an element, such as a link or a key cap. */
export function formatRichText(
  text: MessageDescriptor,
  params: Record<string, string | number | ReactElement>,
): ReactElement {
  return createElement(Fragment, null, ...formatParts(text, params));
}
