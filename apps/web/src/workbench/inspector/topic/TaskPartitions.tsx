import { getTaskPartitions } from "@tuplescope/components/topic";
import { formatCount } from "@tuplescope/core";
import type { ComponentCounts } from "@tuplescope/metrics";
import type { ComponentAssignment } from "@tuplescope/topology";
import { topicTexts as texts } from "./messages";

interface Props {
  componentAssignment: ComponentAssignment;
  taskIndex: number;
  topic: ComponentCounts["topic"];
}

/** Every partition that one spout task reads. Renders nothing for a component without a topic. */
export function TaskPartitions({ componentAssignment: { taskCount, partitionCount }, taskIndex, topic }: Props) {
  if (partitionCount === undefined) return null;
  const partitions = getTaskPartitions(taskIndex, taskCount, partitionCount);
  if (partitions.length === 0) return <p className="muted">{texts.noPartitions()}</p>;
  return (
    <table className="table numeric">
      <thead>
        <tr>
          <th scope="col">{texts.partition()}</th>
          <th scope="col">{texts.records()}</th>
          <th scope="col">{texts.lag()}</th>
        </tr>
      </thead>
      <tbody>
        {partitions.map((partition) => (
          <tr key={partition}>
            <th scope="row">{partition}</th>
            <td>{formatCount(topic?.endOffsets[partition] ?? 0)}</td>
            <td>{formatCount(topic?.lags[partition] ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
