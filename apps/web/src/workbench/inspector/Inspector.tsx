import { Button } from "@mantine/core";
import { useDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";
import { getSelectionSize, useUi } from "../../state/view/store";
import { DraftHostContext } from "../../ui/forms/use-draft";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { duplicateSelection } from "../editing/clipboard";
import { DESIGN_DRAFT_HOST } from "../editing/draft-host";
import { EdgeInspector } from "./EdgeInspector";
import { InspectorHeader } from "./InspectorHeader";
import { inspectorTexts } from "./messages";

const ComponentInspector = createLazyComponent(() => import("./ComponentInspector"));
const DesignInspector = createLazyComponent(() => import("./DesignInspector"));
const NoteInspector = createLazyComponent(() => import("./NoteInspector"));
const TaskInspector = createLazyComponent(() => import("./TaskInspector"));

function SelectionInspector() {
  const selection = useUi((state) => state.selection);
  const task = useUi((state) => state.task);
  const hasRun = useRun((state) => state.runId !== undefined);
  const { components, edges, design } = useDesign((state) => state.topology);
  const selectionSize = getSelectionSize(selection);
  if (selectionSize > 1) {
    return (
      <>
        <InspectorHeader
          kind={inspectorTexts.selection()}
          title={inspectorTexts.selectionSize({ count: selectionSize })}
        />
        <Button variant="default" onClick={duplicateSelection}>
          {inspectorTexts.duplicate()}
        </Button>
      </>
    );
  }
  const component = components.get(selection.components[0] ?? "");
  const [edge, noteIndex = -1] = [edges[selection.edges[0] ?? -1], selection.notes[0]];
  const note = design.notes?.[noteIndex];
  if (component && task !== undefined && hasRun) return <TaskInspector component={component} task={task} />;
  // The key is the index, because a rename must not remount the form and drop its focus.
  if (component) return <ComponentInspector key={design.components.indexOf(component.source)} component={component} />;
  if (edge) return <EdgeInspector key={edge.index} edge={edge} />;
  if (note) return <NoteInspector key={noteIndex} index={noteIndex} text={note.text} />;
  return <DesignInspector />;
}

export function Inspector() {
  return (
    <aside className="inspector" aria-label={inspectorTexts.inspector()} tabIndex={-1}>
      <DraftHostContext value={DESIGN_DRAFT_HOST}>
        <SelectionInspector key={useDesign((state) => state.openCount)} />
      </DraftHostContext>
    </aside>
  );
}
