import {
  findChild,
  findDeclaredType,
  findReceiver,
  getDefinedName,
  getMethodName,
  getNodeText,
  getTypeName,
  iterateDescendants,
  type SyntaxNode,
} from "../java/syntax";

/** Java's numeric types, from the narrowest. A `byte` or a `short` hashes as an `int` does. */
const NUMERIC_TYPES = ["int", "long", "float", "double"] as const;

export type NumericType = (typeof NUMERIC_TYPES)[number];

const findTypeInText = (text: string) => NUMERIC_TYPES.findLast((type) => text.toLowerCase().includes(type)) ?? "int";

/** Returns the type of the variable, field or method `name`, from its declaration in the scope nearest to `node`. */
function findDeclaredTypeText(node: SyntaxNode, name: string): string | undefined {
  for (let scope = node.parent; scope; scope = scope.parent) {
    const declaration = iterateDescendants(scope).find(
      (candidate) =>
        /^(?:(?:LocalVariable|Field|Method)Declaration|FormalParameter|ForSpec)$/.test(candidate.type) &&
        [candidate, ...candidate.children].some((child) => getDefinedName(child) === name),
    );
    if (!declaration) continue;
    const typeText = getNodeText(findDeclaredType(declaration));
    return typeText === "var"
      ? inferNumericType(findChild(declaration, "VariableDeclarator")?.children.at(-1) ?? node.file.root)
      : typeText;
  }
  return undefined;
}

/** Returns the static type of the numeric expression `node`, which decides the hash of its value. */
export function inferNumericType(node: SyntaxNode): NumericType {
  const text = getNodeText(node);
  switch (node.type) {
    case "IntegerLiteral":
      return /l$/i.test(text) ? "long" : "int";
    case "FloatingPointLiteral":
      return /f$/i.test(text) ? "float" : "double";
    case "CastExpression":
      return findTypeInText(getNodeText(node.children[0]));
    case "Identifier":
    case "FieldAccess":
      return findTypeInText(findDeclaredTypeText(node, getNodeText(node.children.at(-1) ?? node)) ?? "");
    case "ObjectCreationExpression":
      return findTypeInText(getTypeName(node) ?? "");
    case "ArrayAccess":
      return inferNumericType(node.children[0]!);
    case "MethodInvocation": {
      const [name, receiver] = [getMethodName(node), findReceiver(node)];
      if (/^(?:size|length|nextInt|intValue)$/.test(name)) return "int";
      const receiverType = receiver ? `${inferNumericType(receiver)} ${/^[A-Z]\w*$/.exec(getNodeText(receiver))}` : "";
      return findTypeInText(findDeclaredTypeText(node, name) ?? `${name} ${receiverType}`);
    }
    case "Program":
      return "int";
    default:
      return findTypeInText(
        node.children
          .slice(node.type === "TernaryExpression" ? 1 : 0)
          .map(inferNumericType)
          .join(),
      );
  }
}
