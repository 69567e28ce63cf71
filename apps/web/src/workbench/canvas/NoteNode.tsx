import type { NodeProps } from "@xyflow/react";
import { memo } from "react";
import { useDesign } from "../../state/design/store";
import { getNoteText, useScene } from "../viewport/scene";
import type { NoteFlowNode } from "./flow-elements";

export const NoteNode = memo(({ data: { index } }: NodeProps<NoteFlowNode>) => {
  const text = useDesign((state) => state.design.notes?.[index]?.text);
  const box = useScene((state) => state.notes[index]);
  if (!box) return null;
  const { width, height, offsetY, lineCount } = box;
  return (
    <div className="note" title={text} style={{ width, height, marginTop: -offsetY }}>
      {lineCount > 0 && (
        <span className={text ? undefined : "muted"} style={{ WebkitLineClamp: lineCount }}>
          {getNoteText(text)}
        </span>
      )}
    </div>
  );
});
