import "./scripts.css";
import type { Field } from "@tuplescope/core";
import { useEffect } from "react";
import { CollapsibleSection, Section } from "../../ui/Section";
import { revealSelection } from "../../workbench/viewport/viewport";
import { getApiEntries, type ScriptKind } from "./api";
import { CodeEditor, type Suggestion } from "./CodeEditor";
import { scriptTexts } from "./messages";
import { formatFailure, useFailure } from "./use-failure";

const IDENTIFIER_PATTERN = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

function getFieldSuggestions(fields: readonly Field[]): Suggestion[] {
  const formatFieldAccess = (name: string) =>
    IDENTIFIER_PATTERN.test(name) ? `tuple.${name}` : `tuple[${JSON.stringify(name)}]`;
  return [
    ...new Map(fields.map(({ name, type }) => [name, { label: formatFieldAccess(name), detail: type }])).values(),
  ];
}

interface Props {
  /** A component's id, or an edge's name. */
  scriptId: string;
  kind: ScriptKind;
  code: string;
  inputFields: readonly Field[];
  onChange(code: string): void;
}

/** The inspector's sections for a script: its code with its last error, and its API. */
export function ScriptEditor({ scriptId, kind, code, inputFields, onChange }: Props) {
  const failure = useFailure(scriptId);
  const apiEntries = getApiEntries(kind);
  const fields = getFieldSuggestions(inputFields);
  const apiSuggestions = [...new Set(apiEntries.map(({ name }) => name))].map((label) => ({ label }));

  // The inspector widens for the editor, which can move the selection out of the viewport.
  useEffect(() => {
    if (!document.querySelector(".react-flow:active")) revealSelection();
  }, []);

  return (
    <>
      <Section title={scriptTexts.code()}>
        {fields.length > 0 && (
          <ul className="chips" aria-label={scriptTexts.inputFields()}>
            {fields.map(({ label, detail }) => (
              <li key={label} className="mono">
                {label} <span className="muted">{detail}</span>
              </li>
            ))}
          </ul>
        )}
        <CodeEditor code={code} suggestions={[...fields, ...apiSuggestions]} failure={failure} onChange={onChange} />
        <p className="muted">{scriptTexts.keyboardHint()}</p>
        {failure.cause && (
          <p className="callout" data-severity="error">
            {formatFailure(failure)}
          </p>
        )}
      </Section>
      <CollapsibleSection title={scriptTexts.apiTitle()} inUse={false}>
        <dl className="script-api">
          {apiEntries.map(({ usage, description }) => (
            <div key={usage}>
              <dt className="mono">{usage}</dt>
              <dd className="muted">{description}</dd>
            </div>
          ))}
        </dl>
      </CollapsibleSection>
    </>
  );
}
