import type { Field, Value } from "@tuplescope/core";
import type { Host } from "../api/setup";
import { createFieldIndexLookup } from "../api/streams";
import { countRules, createExtractor } from "../extraction/rule";
import type { FieldMapping } from "./data";

export interface DerivedField extends Field {
  mapping: FieldMapping;
  /** The index of the field that it is derived from. */
  sourceIndex: number;
}

/** Returns the fields that `mappings` compute from `sourceFields`, which are a stand-in's data fields and inputs. */
export function findDerivedFields(mappings: readonly FieldMapping[], sourceFields: readonly Field[]): DerivedField[] {
  const findSource = createFieldIndexLookup(sourceFields);
  return mappings.flatMap((mapping) => {
    const sourceIndex = findSource(mapping.column);
    if (sourceIndex < 0) return [];
    const type = countRules(mapping) > 0 ? "string" : sourceFields[sourceIndex]!.type;
    return { name: mapping.field, type, mapping, sourceIndex };
  });
}

/** Returns `sourceFields`, with each derived field first and in place of any source field of its name. */
export function addDerivedFields(mappings: readonly FieldMapping[], sourceFields: readonly Field[]): Field[] {
  const derivedFields = findDerivedFields(mappings, sourceFields).map(({ name, type }) => ({ name, type }));
  return [...derivedFields, ...sourceFields.filter(({ name }) => !derivedFields.some((field) => field.name === name))];
}

type TupleHandler = (values: readonly Value[], fields: readonly Field[]) => void;

/** Returns a function that wraps a task's handler, so that it gets the derived fields before the others. */
export function createDerivationWrapper(mappings: readonly FieldMapping[], host: Host) {
  const createPlan = (sourceFields: readonly Field[]) => {
    const derivedFields = findDerivedFields(mappings, sourceFields);
    const steps = derivedFields.map(({ mapping, sourceIndex }) => ({
      sourceIndex,
      derive: countRules(mapping) > 0 ? createExtractor(mapping, host) : (value: Value) => value,
    }));
    return { fields: [...derivedFields, ...sourceFields], steps, tuple: [] as Value[] };
  };
  const plans = new Map<readonly Field[], ReturnType<typeof createPlan>>();
  return (handleTuple: TupleHandler): TupleHandler => {
    if (mappings.length === 0) return handleTuple;
    return (values, sourceFields) => {
      const { fields, steps, tuple } = plans.getOrInsertComputed(sourceFields, createPlan);
      let index = 0;
      for (const { derive, sourceIndex } of steps) tuple[index++] = derive(values[sourceIndex] as Value);
      for (let sourceIndex = 0; sourceIndex < sourceFields.length; sourceIndex++)
        tuple[index++] = values[sourceIndex] as Value;
      handleTuple(tuple, fields);
    };
  };
}
