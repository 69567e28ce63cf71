import { createListValue, evaluateCollectionCall, evaluateCollectionFactory, MAX_VALUE_LENGTH } from "./collections";
import type { AbstractValue } from "./model";
import { getSimpleName } from "./syntax";
import {
  addAssumption,
  createConstant,
  createInteger,
  findAssumption,
  formatAbstractValue,
  getInstance,
  getNumberValue,
  getStringValue,
  isKnown,
} from "./values";

type ArithmeticOperation = (a: number, b: number) => number | boolean;

const ARITHMETIC = new Map<string, ArithmeticOperation>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
  ["<<", (a, b) => a << b],
  [">>", (a, b) => a >> b],
  ["&", (a, b) => Number(BigInt(Math.trunc(a)) & BigInt(Math.trunc(b)))],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

function applyLogicalOperator(operator: string, left: AbstractValue, right: AbstractValue): AbstractValue | undefined {
  const shortCircuitValue = operator === "||";
  const shortCircuitOperand = [left, right].find(
    (operand) => operand.kind === "constant" && operand.value === shortCircuitValue,
  );
  return (
    shortCircuitOperand ??
    (left.kind === "constant" && right.kind === "constant"
      ? createConstant(!shortCircuitValue, findAssumption([left, right]))
      : undefined)
  );
}

/** Returns the number that Java promotes a `char` to, or else `value`. */
export function promoteCharacter(value: AbstractValue): AbstractValue {
  return value.kind === "constant" && value.isCharacter
    ? createConstant(String(value.value).charCodeAt(0), value.assumption)
    : value;
}

const isString = (value: AbstractValue) => getStringValue(promoteCharacter(value)) !== undefined;

/** Applies a binary operator. Returns undefined if the result is unknown. */
export function applyBinaryOperator(
  operator: string,
  left: AbstractValue,
  right: AbstractValue,
): AbstractValue | undefined {
  const assumption = findAssumption([left, right]);
  if (operator === "&&" || operator === "||") return applyLogicalOperator(operator, left, right);
  if (operator === "+" && (isString(left) || isString(right))) {
    const text = (formatAbstractValue(left) + formatAbstractValue(right)).slice(0, MAX_VALUE_LENGTH);
    return left.kind === "constant" && right.kind === "constant"
      ? createConstant(text, assumption)
      : { kind: "unknown", text };
  }
  if (left.kind === "unknown" || right.kind === "unknown") return undefined;
  if (operator === "==" || operator === "!=") {
    const equal =
      left.kind === "constant" && right.kind === "constant"
        ? left.value === right.value
        : left.kind === "object" && left.instance === getInstance(right);
    return createConstant(equal === (operator === "=="), assumption);
  }
  const [a, b] = [left, right].map((operand) => getNumberValue(promoteCharacter(operand)));
  const result = a === undefined || b === undefined ? undefined : ARITHMETIC.get(operator)?.(a, b);
  if (typeof result !== "number") return result === undefined ? undefined : createConstant(result, assumption);
  const isFloatingPoint = [left, right].some((operand) => operand.kind === "constant" && operand.isFloatingPoint);
  return (isFloatingPoint ? Number.isFinite(result) : Number.isSafeInteger(Math.trunc(result)))
    ? { kind: "constant", value: isFloatingPoint ? result : Math.trunc(result), isFloatingPoint, assumption }
    : undefined;
}

const FORMAT_SPECIFIER = /%(?:0(\d))?[sd]/g;

function evaluateStringFormat([pattern, ...args]: AbstractValue[]): AbstractValue | undefined {
  let argumentIndex = 0;
  const text = getStringValue(pattern)?.replace(FORMAT_SPECIFIER, (_, width = 0) =>
    formatAbstractValue(args[argumentIndex++]).padStart(width, "0"),
  );
  if (text === undefined || text.length > MAX_VALUE_LENGTH) return undefined;
  return args.every(({ kind }) => kind === "constant") &&
    !/%[^%]/.test(getStringValue(pattern)!.replace(FORMAT_SPECIFIER, ""))
    ? createConstant(text, findAssumption([pattern, ...args]))
    : { kind: "unknown", text };
}

function evaluateJoin(separator: AbstractValue, { items }: { items: AbstractValue[] }): AbstractValue | undefined {
  if ([separator, ...items].some(({ kind }) => kind !== "constant")) return undefined;
  const text = items.map(formatAbstractValue).join(formatAbstractValue(separator));
  return createConstant(text.slice(0, MAX_VALUE_LENGTH), findAssumption([separator, ...items]));
}

function evaluateStaticCall(qualifiedName: string, args: AbstractValue[]): AbstractValue | undefined {
  const [first, second] = args;
  const collection = evaluateCollectionFactory(qualifiedName, args);
  if (collection) return collection;
  if (qualifiedName === "String.join" && args.length > 1) return evaluateJoin(first!, createListValue(args.slice(1)));
  if (qualifiedName === "String.format") return evaluateStringFormat(args);
  if (first?.kind !== "constant") return undefined;
  if (/^(?:String\.valueOf|(?:Integer|Long)\.toString)$/.test(qualifiedName))
    return createConstant(formatAbstractValue(first), first.assumption);
  if (/^(?:Integer|Long)\.(?:parse\w+|valueOf)$/.test(qualifiedName) && /^-?\d+$/.test(formatAbstractValue(first))) {
    return addAssumption(createInteger(BigInt(formatAbstractValue(first))), first.assumption);
  }
  if (/^Boolean\.(?:parseBoolean|valueOf)$/.test(qualifiedName))
    return createConstant(/^true$/i.test(formatAbstractValue(first)), first.assumption);
  const [a, b] = [getNumberValue(first), getNumberValue(second) ?? Number.NaN];
  if (qualifiedName === "Math.floorMod" && a !== undefined && b)
    return createConstant(((a % b) + b) % b, findAssumption(args));
  const mathFunction = /^Math\.(max|min|abs|ceil|floor|round)$/.exec(qualifiedName)?.[1] as "max" | undefined;
  const result = mathFunction && a !== undefined ? Math[mathFunction](a, b) : Number.NaN;
  return Number.isNaN(result) ? undefined : createConstant(result, findAssumption(args));
}

/** Matches the patterns for `String.split` that cannot backtrack, and mean the same in JavaScript. */
const SIMPLE_SEPARATOR = /^(?:[,;:\w \t]|\\[sW])\+?$/;

function evaluateCallOnConstant(
  receiver: AbstractValue,
  name: string,
  args: AbstractValue[],
): AbstractValue | undefined {
  const [first] = args;
  const text = formatAbstractValue(receiver);
  const { assumption } = receiver;
  if (/^(?:int|long)Value$/.test(name)) return receiver;
  if (name === "toString" || name === "trim") return createConstant(name === "trim" ? text.trim() : text, assumption);
  if (name === "toLowerCase" || name === "toUpperCase") return createConstant(text[name](), assumption);
  if (name === "formatted") return evaluateStringFormat([receiver, ...args]);
  if (name === "length") return createConstant(text.length, assumption);
  if (name === "isEmpty") return createConstant(text === "", assumption);
  if (first?.kind !== "constant") return undefined;
  const indexes = args.map((arg) => (arg.assumption ? undefined : getNumberValue(arg)));
  if (name === "charAt" && indexes[0] !== undefined)
    return { kind: "constant", value: text.charAt(indexes[0]), isCharacter: true, assumption };
  if (name === "substring" && !indexes.includes(undefined)) return createConstant(text.slice(...indexes), assumption);
  if (name === "split" && SIMPLE_SEPARATOR.test(formatAbstractValue(first))) {
    const parts = text.split(new RegExp(formatAbstractValue(first)));
    const items = parts.slice(0, parts.findLastIndex(Boolean) + 1).map((part) => createConstant(part, assumption));
    return { kind: "list", items, assumption };
  }
  if (name === "concat") return applyBinaryOperator("+", receiver, first);
  const normalizeCase = (operand: string) => (name === "equalsIgnoreCase" ? operand.toLowerCase() : operand);
  return name.startsWith("equals")
    ? createConstant(
        normalizeCase(text) === normalizeCase(formatAbstractValue(first)),
        findAssumption([receiver, first]),
      )
    : undefined;
}

/** Evaluates a call to the Java standard library. Returns undefined if the result is unknown. */
export function evaluateLibraryCall(
  receiver: AbstractValue | undefined,
  name: string,
  args: AbstractValue[],
): AbstractValue | undefined {
  switch (receiver?.kind) {
    case "constant":
      return evaluateCallOnConstant(receiver, name, args);
    case "class":
      if (name === "getSimpleName") return createConstant(getSimpleName(receiver.name.replaceAll("$", ".")));
      if (name === "getName") return createConstant(receiver.name);
      return name === "getCanonicalName" ? createConstant(receiver.name.replaceAll("$", ".")) : undefined;
    case "list":
    case "object":
      return evaluateCollectionCall(receiver, name, args);
    case "unknown":
      // The name of an enum constant declared outside the source files is its identifier.
      if (/^(?:name|toString)$/.test(name) && /(?:^|\.)[A-Z][A-Z\d_]*$/.test(receiver.text)) {
        return createConstant(
          getSimpleName(receiver.text),
          name === "name" ? undefined : `${receiver.text}.toString()`,
        );
      }
      return evaluateStaticCall(`${getSimpleName(receiver.text)}.${name}`, args);
    default:
      return name === "asList" ? createListValue(args) : undefined;
  }
}

const LOOKUP_METHOD = /^(?:get|opt|read|load|lookup|parse|to|as|int|param|prop|conf)|Default|Or[A-Z]|firstNonNull/;

/** Returns the property key that a lookup such as `getInt(conf, "key", 4)` reads, or undefined if it names none. */
export function findLookupKey(name: string, args: AbstractValue[]): string | undefined {
  const key = /^(?:get|opt|lookup|param|prop|conf)/.test(name) ? args.map(getStringValue).find(Boolean) : undefined;
  return key && name === "getenv" ? `ENV-${key}` : key;
}

/** Returns the default value argument of a lookup such as `getInt(conf, KEY, 4)`, or undefined if there is none. */
export function findDefaultArgument(name: string, args: AbstractValue[]): AbstractValue | undefined {
  const lastArgument = args.at(-1);
  const isLookup = LOOKUP_METHOD.test(name);
  const hasFallback = /^or(?:Else)?$/.test(name) ? args.length === 1 : isLookup && args.length >= 2;
  // In `get(conf, "key")`, the last argument is the key.
  const isKey = getStringValue(lastArgument) !== undefined && args.length === 2 && args[0]!.kind === "object";
  return hasFallback && !isKey && isKnown(lastArgument) && lastArgument.kind === "constant" ? lastArgument : undefined;
}
