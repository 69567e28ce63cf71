import { ActionIcon } from "@mantine/core";
import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";
import type { Assignment, Design } from "@tuplescope/topology";
import { X } from "lucide-react";
import { useAssignment } from "../../state/run/store";
import { countMessages } from "../../ui/counts/messages";
import { Section } from "../../ui/Section";
import { changeSettings } from "../editing/actions";
import { describeSlowdown } from "../timing/describe-slowdown";
import { inspectorMessages, inspectorTexts } from "./messages";

type ScheduledEvents = NonNullable<Design["events"]>;

function describeEvent(event: ScheduledEvents[number], assignment: Assignment): Message {
  const seconds = event.atSecs;
  if ("killWorker" in event) return inspectorMessages.killEvent({ seconds, worker: event.killWorker });
  if ("slowdown" in event)
    return inspectorMessages.slowdownEvent({ seconds, slowdown: describeSlowdown(event.slowdown, assignment) });
  const { workers, executors = {} } = event.rebalance;
  const sequence = Object.entries(executors).map(([id, count]) => inspectorMessages.executorChange({ id, count }));
  if (workers) sequence.unshift(countMessages.workers({ count: workers }));
  return sequence.length > 0
    ? inspectorMessages.rescaleEvent({ seconds, changes: { sequence } })
    : inspectorMessages.rebalanceEvent({ seconds });
}

/** Lists the cluster actions that the design schedules for every run. */
export function EventList({ events }: { events: ScheduledEvents }) {
  const assignment = useAssignment();
  return (
    <Section title={inspectorTexts.eventsTitle()}>
      {events.map((event, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: events are identified only by index
        <div key={index} className="row spread">
          {formatMessage(describeEvent(event, assignment))}
          <ActionIcon
            aria-label={inspectorTexts.removeEvent({ number: index + 1 })}
            onClick={() => changeSettings({ events: events.length > 1 ? events.toSpliced(index, 1) : undefined })}
          >
            <X size={14} />
          </ActionIcon>
        </div>
      ))}
    </Section>
  );
}
