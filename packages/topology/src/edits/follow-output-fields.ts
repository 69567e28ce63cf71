import type { Design } from "../design/schema";
import type { ResolvedComponent } from "../resolution/topology";
import { updateComponent } from "./graph";

/**
 * `outputFields` names every field, even those that the user has not renamed. When an edit changes the default names of
 * a component's output, this keeps each chosen name with its field, and lets the other names follow the defaults.
 */
export function followOutputFields(design: Design, before: ResolvedComponent, after: ResolvedComponent): Design {
  const [oldNames, oldDefaults, newDefaults] = [
    before.source.outputFields,
    before.defaultFieldNames,
    after.defaultFieldNames,
  ];
  if (!oldNames || !oldDefaults || !newDefaults || oldNames.length !== oldDefaults.length) return design;
  const isSameList = (a: readonly string[], b?: readonly string[]) => JSON.stringify(a) === JSON.stringify(b);
  if (isSameList(oldDefaults, newDefaults)) return design;

  const names = newDefaults.map((defaultName, index) => {
    // A default that has left the input too was renamed upstream. Otherwise the component reads another field.
    const isRenamed =
      oldDefaults.length === newDefaults.length &&
      !oldDefaults.includes(defaultName) &&
      !after.inputFields.some(({ name }) => name === oldDefaults[index]);
    const oldIndex = isRenamed ? index : oldDefaults.indexOf(defaultName);
    return oldNames[oldIndex] === oldDefaults[oldIndex] ? defaultName : oldNames[oldIndex]!;
  });
  const outputFields = isSameList(names, newDefaults) ? undefined : names;
  const isUnchanged = outputFields ? isSameList(outputFields, after.source.outputFields) : !after.source.outputFields;
  return isUnchanged ? design : updateComponent(design, after.id, { outputFields });
}
