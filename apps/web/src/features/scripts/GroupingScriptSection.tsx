import { formatEdgeName, type ResolvedEdge, updateEdge } from "@tuplescope/topology";
import { editDesign } from "../../state/design/store";
import { ScriptEditor } from "./ScriptEditor";

export default function GroupingScriptSection({ edge: { index, source, stream } }: { edge: ResolvedEdge }) {
  return (
    <ScriptEditor
      scriptId={formatEdgeName(source)}
      kind="grouping"
      code={source.code ?? ""}
      inputFields={stream?.fields ?? []}
      onChange={(code) => editDesign((design) => updateEdge(design, index, { code }), `code of edge ${index}`)}
    />
  );
}
