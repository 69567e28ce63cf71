import { createReview, explainResults, type ReviewInput, type ReviewTable } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { reviewTexts as texts } from "./messages";

function Table({ table: [header = [], ...rows], label }: { table: ReviewTable; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="review-table" aria-label={label} tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            {header.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells.join()}>
              {header.map((title, column) => (
                <td key={title}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ReviewView({ input, includesKeys }: { input: ReviewInput; includesKeys: boolean }) {
  const review = createReview(input, { includesKeys, quoteText: String });
  const { conclusion, findings, boltTable, keyTables, assumptions } = review;
  const explanation = includesKeys && explainResults(review);
  return (
    <div className="stack review">
      <p className="review-conclusion">{conclusion}</p>
      {findings.length > 0 && <p>{[...findings, ...(explanation ? [formatMessage(explanation)] : [])].join(" ")}</p>}
      {boltTable && <Table table={boltTable} label={conclusion} />}
      {keyTables.map(({ heading, table }) => (
        <div key={heading}>
          <h3 className="caption">{heading}</h3>
          <Table table={table} label={heading} />
        </div>
      ))}
      <div>
        <h3 className="caption">{texts.assumptions()}</h3>
        <ul className="muted">
          {assumptions.map((assumption) => (
            <li key={assumption}>{assumption}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}
