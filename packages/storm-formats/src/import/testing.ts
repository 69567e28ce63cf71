import type { Design } from "@tuplescope/topology";
import type { ImportNote } from "../notes";
import { type ImportOptions, type ImportResult, importTopology } from ".";

/** Imports `text` as a single source file. */
export function importText(text: string, options?: ImportOptions): Promise<ImportResult> {
  return importTopology([{ name: "main", text }], options);
}

export async function importDesign(text: string, options?: ImportOptions): Promise<Design> {
  return (await importText(text, options)).design;
}

/** Formats each component and edge as one line, such as `count 2/4` or `split (words) > count fields word`. */
export function summarizeDesign({ components, edges }: Design): string[] {
  return [
    ...components.map(({ id, executors = 1, tasks }) => `${id} ${executors}${tasks ? `/${tasks}` : ""}`),
    ...edges.map(({ from, stream, to, grouping, fields = [], code }) =>
      [from, ...(stream ? [`(${stream})`] : []), ">", to, grouping, ...fields, ...(code ? [code] : [])].join(" "),
    ),
  ];
}

/** Flattens each note to its code, its line and its parameters. */
export function summarizeNotes(notes: ImportNote[]) {
  return notes.map(({ message, line }) => ({ code: message.code, line, ...message.params }));
}

/** Returns the pattern of an `InputError` with the message `code`, located at `line` if one is given. */
export function createErrorPattern(code: string, params = {}, line?: number) {
  return { detail: createMessagePattern(code, params, line) };
}

export function createMessagePattern(code: string, params = {}, line?: number) {
  const message = { code, params };
  if (line === undefined) return message;
  return { code: "core.atLocation", params: { location: { params: { line } }, cause: message } };
}

export const SPOUT_DECLARATION = 'TopologyBuilder b = new TopologyBuilder(); b.setSpout("s", new S());';

/** Returns a Java class with `members`, and with `body` on line 3, inside `main`. */
export function wrapInMain(body: string, members = ""): string {
  return `class T { ${members}\npublic static void main(String[] args) {\n${body}\n} }`;
}

export function createSourceWithSpout(body: string, members?: string): string {
  return wrapInMain(`${SPOUT_DECLARATION} ${body}`, members);
}
