import { Button } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import { formatProblemLocation, type Problem } from "@tuplescope/topology";
import { editDesign, useDesign } from "../../state/design/store";
import { setSelection, useUi } from "../../state/view/store";
import { formatSentences } from "../../ui/format";
import { formatRichText } from "../../ui/rich-text";
import { revealSelection } from "../viewport/viewport";
import { widgetTexts } from "./messages";

function selectProblemLocation({ component, edge }: Problem): void {
  setSelection({ components: component === undefined ? [] : [component], edges: edge === undefined ? [] : [edge] });
  revealSelection();
}

export function ProblemList({ problems, showLocations }: { problems: Problem[]; showLocations?: boolean }) {
  const design = useDesign((state) => state.design);
  const readOnly = useUi((state) => state.readOnly);
  return problems.map((problem) => {
    const location = showLocations ? formatProblemLocation(problem, design) : undefined;
    const { code, component, edge, message, remedy, severity, fixes = [] } = problem;
    const text = formatSentences(message, remedy);
    return (
      <div key={`${code} ${component} ${edge} ${text}`} className="callout" data-severity={severity}>
        <p>
          {formatRichText(location === undefined ? widgetTexts.problem : widgetTexts.problemAtLocation, {
            severity: <b>{widgetTexts[severity]()}</b>,
            location: (
              <button type="button" className="link" onClick={() => selectProblemLocation(problem)}>
                {location}
              </button>
            ),
            text,
          })}
        </p>
        {fixes.length > 0 && !readOnly && (
          <div className="chips">
            {fixes.map(({ label, apply }) => (
              <Button key={formatMessage(label)} variant="default" onClick={() => editDesign(apply)}>
                {formatMessage(label)}
              </Button>
            ))}
          </div>
        )}
      </div>
    );
  });
}
