import { useDesign } from "../../state/design/store";
import { ProblemList } from "../widgets/ProblemList";
import { panelTexts } from "./messages";

const MAX_LISTED_PROBLEMS = 100;

export default function ProblemsTab() {
  const problems = useDesign((state) => state.problems);
  if (problems.length === 0) return <p className="empty">{panelTexts.noProblems()}</p>;
  return (
    <div className="stack">
      <ProblemList problems={problems.slice(0, MAX_LISTED_PROBLEMS)} showLocations />
    </div>
  );
}
