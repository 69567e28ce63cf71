import type { Problem } from "@tuplescope/topology";
import { CircleAlert, TriangleAlert } from "lucide-react";
import { formatSentences } from "../../ui/format";

/** The icon for a node's or edge's most severe problem. The inspector lists all problems of the selection. */
export function ProblemBadge({ problem }: { problem: Problem | undefined }) {
  if (!problem) return null;
  const Icon = problem.severity === "error" ? CircleAlert : TriangleAlert;
  const text = formatSentences(problem.message, problem.remedy);
  return (
    <span className="problem-badge" data-severity={problem.severity} role="img" aria-label={text} title={text}>
      <Icon size={14} />
    </span>
  );
}
