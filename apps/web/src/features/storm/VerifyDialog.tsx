import { formatCount, formatMessage } from "@tuplescope/core";
import type { VerificationStatus, VerifiedComponent } from "@tuplescope/storm-runtime/verify";
import { Check, Minus, X } from "lucide-react";
import { getCurrentDesign } from "../../state/design/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { formatSentences } from "../../ui/format";
import { stormFeatureMessages } from "./messages";
import { RequestStatus } from "./RequestStatus";
import type { RequestOptions } from "./storm-client";
import { stormClient } from "./storm-client";
import { verifyTexts as texts } from "./texts/messages";
import { useRequest } from "./use-request";
import "./storm.css";

const TASKS_PER_TABLE = 8;

const verifyDesign = (options: RequestOptions) => stormClient.verifyDesign(getCurrentDesign(), options);

const STATUS_DISPLAYS = {
  agree: { Icon: Check, label: texts.agreeLabel(), summary: texts.agreeSummary(), severity: undefined },
  disagree: { Icon: X, label: texts.disagreeLabel(), summary: texts.disagreeSummary(), severity: "error" },
  notCompared: {
    Icon: Minus,
    label: texts.notComparedLabel(),
    summary: texts.notComparedSummary(),
    severity: "warning",
  },
};

function StatusIcon({ status }: { status: VerificationStatus }) {
  const { Icon, label } = STATUS_DISPLAYS[status];
  return <Icon className="verify-status-icon" data-status={status} size={14} role="img" aria-label={label} />;
}

function describeComponent({ reason, status }: VerifiedComponent): string {
  const cause = reason ? formatMessage(reason) : "";
  if (status === "notCompared") return texts.notCompared({ cause });
  return cause || (status === "agree" ? texts.equal() : texts.notEqual());
}

function ComponentResult({ component }: { component: VerifiedComponent }) {
  const { id, tasks, findings, uncompared } = component;
  const mismatchedTasks = tasks.filter(({ differences }) => differences.length > 0);
  const taskChunks = tasks.flatMap((_, index) =>
    index % TASKS_PER_TABLE === 0 ? [tasks.slice(index, index + TASKS_PER_TABLE)] : [],
  );
  const renderRow = (heading: string, engine: "builtin" | "storm", taskChunk: typeof tasks) => (
    <tr>
      <th scope="row">{heading}</th>
      {taskChunk.map((task) => (
        <td key={task.id} data-differs={task.differences.length > 0 || undefined}>
          {formatCount(task[engine])}
        </td>
      ))}
    </tr>
  );
  return (
    <section className="card verify-card" aria-label={id}>
      <p>
        <b>{id}</b> <span className="muted">{describeComponent(component)}</span>
      </p>
      {taskChunks.map((taskChunk) => (
        <table key={taskChunk[0]!.id}>
          <thead>
            <tr>
              <th scope="col">{texts.task()}</th>
              {taskChunk.map((task) => (
                <th key={task.id} scope="col">
                  #{task.id}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {renderRow(texts.builtIn(), "builtin", taskChunk)}
            {renderRow("Storm", "storm", taskChunk)}
          </tbody>
        </table>
      ))}
      <ul className="hint">
        {mismatchedTasks.map((task) => (
          <li key={task.id}>
            <StatusIcon status="disagree" />{" "}
            {formatSentences(stormFeatureMessages.taskDiffers({ task: task.id }), ...task.differences)}
          </li>
        ))}
        {findings.map(({ claim, violation }) => (
          <li key={formatMessage(claim)}>
            <StatusIcon status={violation ? "disagree" : "agree"} /> {formatSentences(claim, violation)}
          </li>
        ))}
        {uncompared.map((message) => (
          <li key={message.code}>
            <StatusIcon status="notCompared" /> {formatMessage(message)}
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function VerifyDialog() {
  const progress = useRequest(verifyDesign);
  const { value } = progress;
  return (
    <Dialog title={texts.title()} size="xl">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long result must scroll by keyboard */}
      <div className="stack verify" tabIndex={0}>
        {value ? (
          <p role="status" className="callout" data-severity={STATUS_DISPLAYS[value.status].severity}>
            <b>
              <StatusIcon status={value.status} /> {STATUS_DISPLAYS[value.status].summary}
            </b>
            {texts.figures()} {formatSentences(...value.notes)}
          </p>
        ) : (
          <>
            <p className="muted">{texts.explanation()}</p>
            <RequestStatus progress={progress} initialMessage={texts.starting()} />
          </>
        )}
        {value?.components.map((component) => (
          <ComponentResult key={component.id} component={component} />
        ))}
      </div>
    </Dialog>
  );
}
