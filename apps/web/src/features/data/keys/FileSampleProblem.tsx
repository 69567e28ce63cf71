import { findSampleProblem, type ResolvedEdge } from "@tuplescope/topology";
import { ProblemList } from "../../../workbench/widgets/ProblemList";
import { usePreviewRows } from "./use-preview-rows";

/** Warns if a bolt's settings do not suit the data file that it reads through `edge`, which `findProblems` cannot see. */
export default function FileSampleProblem({ edge }: { edge: ResolvedEdge }) {
  const { rows = [] } = usePreviewRows(edge.from!, edge.selectedFieldNames.slice(0, 1));
  const problem = findSampleProblem(edge.to!, rows.flat());
  return problem && <ProblemList problems={[problem]} />;
}
