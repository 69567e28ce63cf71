import { listIdentifiers } from "../text/java";
import type { ImportMetadata } from "./model";

export type SetupStatement = NonNullable<ImportMetadata["statements"]>[number];
export type Member = NonNullable<ImportMetadata["members"]>[number];

/**
 * Returns the statements and members that `code` depends on, directly or not, in their original order.
 * `identifiers` has every identifier in `code` and in the result.
 */
export function selectReferencedCode(
  code: string[],
  { statements = [], members = [] }: Pick<ImportMetadata, "statements" | "members">,
) {
  const definitionsByName = Map.groupBy(
    [
      ...statements.flatMap((statement) =>
        statement.targets.map((name) => ({ name, source: statement, text: statement.java })),
      ),
      ...members.map((member) => ({ ...member, source: member })),
    ],
    ({ name }) => name,
  );
  const identifiers = new Set(code.flatMap((text) => [...listIdentifiers(text)]));
  const selected = new Set<SetupStatement | Member>();
  // A Set iterator visits the elements that are added during the iteration.
  for (const name of identifiers) {
    for (const { source, text } of definitionsByName.get(name) ?? []) {
      if (selected.has(source)) continue;
      selected.add(source);
      for (const identifier of listIdentifiers(text)) identifiers.add(identifier);
    }
  }
  return {
    statements: statements.filter(
      (statement) => selected.has(statement) || (statement.targets.length === 0 && code.includes(statement.java)),
    ),
    members: members.filter((member) => selected.has(member)),
    identifiers,
  };
}

/** Returns the code of the statements that run for a global side effect, such as `System.setProperty(…)`. */
export function listGlobalStatements(statements: SetupStatement[] = []): string[] {
  return statements.flatMap(({ java, targets }) => (targets.length === 0 ? java : []));
}
