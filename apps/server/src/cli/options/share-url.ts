import { parseShareUrl } from "@tuplescope/protocol";
import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

/** Parses `--share-url` for Commander. */
export function parseShareUrlOption(text: string): string {
  const shareUrl = parseShareUrl(text);
  if (shareUrl) return shareUrl;
  throw createArgumentError(optionMessages.invalidShareUrl());
}
