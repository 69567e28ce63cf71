import { type ComponentType, createContext, use } from "react";
import { useRun } from "../../state/run/store";
import { useIsPicture } from "../viewport/level-of-detail";
import type { NodeContentProps } from "./LiveHeatmap";
import { canvasTexts } from "./messages";

/** The controls that change a node's executor and task counts. A canvas that cannot edit provides none. */
export const ParallelismEditorContext = createContext<ComponentType<NodeContentProps> | undefined>(undefined);

/** A node's executor and task counts. They are editable if there is an editor, unless the run is rebalanced. */
export function Parallelism(props: NodeContentProps) {
  const Editor = use(ParallelismEditorContext);
  const isRebalanced = useRun((state) => state.rebalancedAssignment !== undefined);
  const isPicture = useIsPicture();
  const { executors, taskCount } = props.componentAssignment;
  return (
    <div className="node-parallelism">
      {Editor && !isRebalanced && !isPicture ? (
        <Editor {...props} />
      ) : (
        canvasTexts.parallelism({ executorCount: executors.length, taskCount, isRebalanced: String(isRebalanced) })
      )}
    </div>
  );
}
