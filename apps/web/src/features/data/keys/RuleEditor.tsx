import { NativeSelect } from "@mantine/core";
import { EXTRACTION_SETTINGS, type ExtractionRule } from "@tuplescope/components";
import { validateWithSchema } from "@tuplescope/topology";
import { TYPING_PAUSE_MS } from "../../../ui/forms/field-draft";
import { TextField } from "../../../ui/forms/TextField";
import { keyTexts as texts } from "./messages";

const INITIAL_RULES = {
  whole: {},
  host: { urlPart: "host" },
  path: { urlPart: "path" },
  jsonPath: { jsonPath: "$.id" },
  pattern: { pattern: "^(\\S+)" },
} satisfies Record<string, ExtractionRule>;

type RuleKind = keyof typeof INITIAL_RULES;

const NO_RULE: ExtractionRule = { urlPart: undefined, jsonPath: undefined, pattern: undefined };

function getRuleKind({ urlPart, jsonPath, pattern }: ExtractionRule): RuleKind {
  return urlPart ?? (jsonPath !== undefined ? "jsonPath" : pattern !== undefined ? "pattern" : "whole");
}

interface Props {
  /** The name of the derived field. */
  field: string;
  rule: ExtractionRule;
  /** Whether the field may be a copy of its source. */
  allowsWhole: boolean;
  /** Called with every setting of the rule, the unused ones undefined. */
  onChange(rule: ExtractionRule): void;
}

/** Chooses which part of a value becomes a key. */
export function RuleEditor({ field, rule, allowsWhole, onChange }: Props) {
  const kind = getRuleKind(rule);
  const kinds = (Object.keys(INITIAL_RULES) as RuleKind[]).filter(
    (option) => allowsWhole || option !== "whole" || kind === "whole",
  );
  return (
    <>
      <NativeSelect
        label={texts.ruleTitle()}
        aria-label={texts.ruleLabel({ field })}
        data={kinds.map((value) => ({ value, label: texts[value]() }))}
        value={kind}
        onChange={({ target }) => onChange({ ...NO_RULE, ...INITIAL_RULES[target.value as RuleKind] })}
      />
      {(kind === "jsonPath" || kind === "pattern") && (
        <TextField
          key={kind}
          className="rule-expression"
          classNames={{ input: "mono" }}
          label={texts[kind]()}
          description={kind === "pattern" && texts.patternHint()}
          value={String(rule[kind])}
          commitDelayMs={TYPING_PAUSE_MS}
          validate={(text) => validateWithSchema(EXTRACTION_SETTINGS[kind], text).error}
          onChange={(text) => onChange({ ...NO_RULE, [kind]: text })}
        />
      )}
    </>
  );
}
