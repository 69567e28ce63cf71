import { UnstyledButton } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import type { Example } from "@tuplescope/lessons";
import { EXAMPLE_GROUPS, matchesSearch } from "@tuplescope/lessons/examples";
import { Search } from "lucide-react";
import { useState } from "react";
import { openExample } from "../../../state/persistence/open";
import { startOrResumeRun } from "../../../state/run/controls";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { closeDialog } from "../../../ui/dialogs/store";
import { TextField } from "../../../ui/forms/TextField";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { Section } from "../../../ui/Section";
import { exampleTexts } from "./messages";
import "./examples.css";

async function openAndRun(example: Example): Promise<void> {
  closeDialog();
  await runAndReportErrors(() => openExample(example).then(startOrResumeRun));
}

export default function ExamplesDialog() {
  const [query, setQuery] = useState("");
  const [selectedCode, setSelectedCode] = useState<string>();
  // On a touch screen, focus would open a keyboard over the examples.
  const hasFinePointer = matchMedia("(pointer: fine)").matches;
  const topics = EXAMPLE_GROUPS.map(({ title, examples }) => ({
    code: title.code,
    label: formatMessage(title),
    matches: examples.filter((example) => matchesSearch(example, title, query)),
  }));
  const allTopics = {
    code: undefined,
    label: exampleTexts.allTopics(),
    matches: topics.flatMap(({ matches }) => matches),
  };
  const listedTopics = topics.filter(({ code, matches }) => code === (selectedCode ?? code) && matches.length > 0);
  const listedCount = listedTopics.flatMap(({ matches }) => matches).length;

  return (
    <Dialog title={exampleTexts.title()} size="62rem">
      <div className="examples">
        <TextField
          commitDelayMs={0}
          data-autofocus={hasFinePointer || undefined}
          type="search"
          size="sm"
          aria-label={exampleTexts.search()}
          placeholder={exampleTexts.placeholder()}
          leftSection={<Search size={15} />}
          value={query}
          onChange={setQuery}
        />
        <fieldset className="example-topics" aria-label={exampleTexts.topics()}>
          {[allTopics, ...topics].map(({ code, label, matches }) => (
            <button
              key={label}
              type="button"
              className="option"
              aria-pressed={code === selectedCode}
              onClick={() => setSelectedCode(code)}
            >
              {label} <span className="option-note">{matches.length}</span>
            </button>
          ))}
        </fieldset>
        <div className="example-list">
          {listedTopics.map(({ code, label, matches }) => (
            <Section key={code} title={label}>
              <div className="cards">
                {matches.map((example) => (
                  <UnstyledButton key={example.title} className="choice" onClick={() => openAndRun(example)}>
                    <b>{example.title}</b>
                    <span className="muted">{example.summary}</span>
                  </UnstyledButton>
                ))}
              </div>
            </Section>
          ))}
          <p role="status" className="muted">
            {exampleTexts.matchCount({ count: listedCount })}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
