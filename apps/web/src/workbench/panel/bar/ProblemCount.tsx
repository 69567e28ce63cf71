import { useDesign } from "../../../state/design/store";

export function ProblemCount() {
  const problems = useDesign((state) => state.problems);
  return (
    <span className="count" data-severity={problems[0]?.severity}>
      {problems.length}
    </span>
  );
}
