import type { Call } from "./call-site";
import type { Interpreter } from "./interpreter";
import type { AbstractValue } from "./model";
import { findChild, getNodeText } from "./syntax";
import { createConstant, createInstance, formatAbstractValue, getInstance } from "./values";

/** Evaluates a call to a reflection helper of an earlier export as the direct call that it stands for. */
export function evaluateReflectiveCall({ program, recorder }: Interpreter, call: Call): AbstractValue | undefined {
  const { node, name, args, scope } = call;
  if (call.receiver || !scope.type?.methods.some((method) => method.name === "selectOverload")) return undefined;
  const [target, member, ...values] = args;
  const createObject = (instanceArguments: AbstractValue[], factory?: string): AbstractValue => {
    const typeName = getNodeText(findChild(node, "ArgumentList")?.children[0]).replace(/\.class$/, "");
    const className = program.resolveQualifiedName(typeName, node.file, scope.type);
    const instance = factory
      ? { ...createInstance(className, instanceArguments), factory }
      : createInstance(className, instanceArguments, program.findClass(typeName, scope.type));
    return { kind: "object", instance, java: recorder.formatExpression(node, scope) };
  };
  switch (name) {
    case "constructObject":
      return createObject(args.slice(1));
    case "invokeFactory":
      return createObject(values, formatAbstractValue(member));
    case "invokeMethod":
      getInstance(target)?.calls.push({ name: formatAbstractValue(member), args: values });
      return createConstant(null);
    case "setProperty":
      getInstance(target)?.properties.push(...values.map((value) => ({ name: formatAbstractValue(member), value })));
      return createConstant(null);
    case "toRichBolt":
      return target;
    default:
      return undefined;
  }
}
