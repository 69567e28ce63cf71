import { defineMessages } from "@tuplescope/core";

export const extractionMessages = defineMessages("extraction", {
  ruleCount: 'Set exactly one of "jsonPath", "pattern" and "urlPart".',
  invalidJsonPath: 'The JSON path "{path}" is not valid. Write one value\'s path, such as $.user.id or $.items[0].sku.',
  invalidPattern: "The pattern is not a valid regular expression: {cause}",
  backtrackingPattern:
    'The pattern has "{construct}". Lookahead and backreferences are not supported, because they can take exponential time.',
  patternTooLarge: "The pattern expands to {size, number} instructions, which exceeds the limit of {limit, number}.",
  patternEngineMissing: "This run has no engine for regular expressions.",
});
