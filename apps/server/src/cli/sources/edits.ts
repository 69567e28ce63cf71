import { type FieldMapping, findDefinition } from "@tuplescope/components";
import { coreMessages, InputError, type Json } from "@tuplescope/core";
import { type Design, readDesign, updateComponent } from "@tuplescope/topology";
import { sourceMessages } from "./messages";
import type { SourceOptions } from "./options";

type JsonObject = Record<string, unknown>;

/** Splits `ID.REST`. An id may contain a dot, so the longest one that matches is taken. */
function splitAtId(target: string, ids: string[]): [id: string | undefined, rest: string] {
  const [id] = ids.filter((candidate) => target.startsWith(`${candidate}.`)).sort((a, b) => b.length - a.length);
  return [id, id === undefined ? target : target.slice(id.length + 1)];
}

function parseSettingValue(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Returns a copy of `object` with `value` at `path`. Null removes the property. */
function setPath<Target>(object: Target, [key, ...restKeys]: string[], value: Json): Target {
  const { [key!]: child, ...rest } = (object ?? {}) as JsonObject;
  if (restKeys.length === 0 && value === null) return rest as Target;
  return { ...object, [key!]: restKeys.length > 0 ? setPath(child, restKeys, value) : value };
}

function createUnknownTargetError(target: string, { components }: Design): InputError {
  return new InputError(sourceMessages.unknownTarget({ target, ids: { sequence: components.map(({ id }) => id) } }));
}

function applySetting(design: Design, target: string, text: string): Design {
  const getEdgeId = ({ from, to }: Design["edges"][number]) => `${from}:${to}`;
  const [id, path] = splitAtId(target, [...design.components.map(({ id }) => id), ...design.edges.map(getEdgeId)]);
  const applyValue = <Target>(object: Target) => setPath(object, path.split("."), parseSettingValue(text));
  if (id === undefined && path.includes(".")) throw createUnknownTargetError(target, design);
  if (id === undefined) return applyValue(design);
  return {
    ...design,
    components: design.components.map((component) => (component.id === id ? applyValue(component) : component)),
    edges: design.edges.map((edge) => (getEdgeId(edge) === id ? applyValue(edge) : edge)),
  };
}

function parseDerivation(text: string): Omit<FieldMapping, "field"> {
  const [, rule, column = "", expression] = /^(\w+)\(\s*([^,]*?)\s*(?:, ?(.*))?\)$/s.exec(text) ?? [];
  if (rule === undefined) return { column: text };
  if ((rule === "host" || rule === "path") && expression === undefined) return { column, urlPart: rule };
  if (rule === "json" && expression) return { column, jsonPath: expression };
  if (rule === "pattern" && expression) return { column, pattern: expression };
  throw new InputError(sourceMessages.invalidDerivation());
}

function applyDerivation(design: Design, target: string, text: string): Design {
  const [id, field] = splitAtId(
    target,
    design.components.map(({ id }) => id),
  );
  const component = design.components.find((candidate) => candidate.id === id);
  if (!component) throw createUnknownTargetError(target, design);
  if (!findDefinition(component.type)?.isStandIn) throw new InputError(sourceMessages.notStandIn({ id: component.id }));
  const otherMappings = ((component.config?.mapping ?? []) as FieldMapping[]).filter((other) => other.field !== field);
  const mapping = [...otherMappings, { field, ...parseDerivation(text) }];
  return updateComponent(design, component.id, { config: { ...component.config, mapping } });
}

/**
 * Returns `design` with the edits of `--set` and `--derive`.
 * @throws InputError that names the argument, if it is malformed or its result is not a valid design.
 */
export function applyEditOptions(design: Design, { set = [], derive = [] }: SourceOptions): Design {
  const edits = [
    ...set.map((argument) => ({ flag: "--set", argument, applyEdit: applySetting })),
    ...derive.map((argument) => ({ flag: "--derive", argument, applyEdit: applyDerivation })),
  ];
  return edits.reduce((editedDesign, { flag, argument, applyEdit }) => {
    try {
      const [, target, text] = /^(.+?)=(.+)$/s.exec(argument) ?? [];
      if (!target) throw new InputError(sourceMessages.invalidEdit());
      return readDesign(applyEdit(editedDesign, target, text!));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(coreMessages.atLocation({ location: `${flag} ${argument}`, cause: error.detail }));
    }
  }, design);
}
