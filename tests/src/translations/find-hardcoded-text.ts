import { parseSync } from "vite";

/** Attributes and properties whose value is displayed or read aloud. */
const TEXT_NAME_PATTERN =
  /^(aria-(label|description|valuetext|roledescription)|data-tooltip|alt|children|description|error|heading|help|hint|label|placeholder|summary|text|title|unit|\w+(Label|Message|Text|Title|Unit|Description|Reason))$/;
/** Elements whose content is code. */
const CODE_ELEMENTS = ["code", "kbd", "pre", "Code"];
/** Names of products, formats and keys, Java's null, CSS values, HTML entities and command lines. */
const UNTRANSLATED_TERM_PATTERN =
  /\b(Tuplescope|Storm|Flux|YAML|Java|UTF|Ctrl|Control|Shift|Meta|Tab|Enter|Escape|null|px|transparent)\b|&\w+;|^tuplescope .*/g;
const WORD_PATTERN = /\p{L}{2}/u;
/** A capitalized word, or a lowercase word next to a space. */
const PROSE_PATTERN = /(^| )[A-Z][a-z]+([ .…:,]|$)|(^| )[a-z]{2,}[,.:]? | [a-z]{2,}($|[ .…,])/;
/** Attributes, properties and functions that take identifiers, CSS or key names. */
const CODE_NAME_PATTERN =
  /^(className|class|style|key|rel|d|shortcuts?|keys|font|transform|transition|sandbox|allow|querySelector(All)?|closest|matches|matchMedia|useMediaQuery|usage|editDesign|changeComponent|\w*Error|\w*_(SELECTOR|QUERY|CODE))$/;

function getName(node) {
  return node?.name ?? node?.property?.name ?? node?.value;
}

/** Returns the nearest ancestor that is not a conditional, a template or a similar wrapper of the value. */
function findConsumer(ancestors) {
  const wrappers = /^(Conditional|Logical|Parenthesized|TSAs|Array)Expression$|^TemplateLiteral$/;
  const index = ancestors.findLastIndex((node) => !wrappers.test(node.type) && node.operator !== "+");
  const isAttribute =
    ancestors[index].type === "JSXExpressionContainer" && ancestors[index - 1].type === "JSXAttribute";
  return ancestors[isAttribute ? index - 1 : index];
}

function isDisplayedText(text, ancestors) {
  if (!WORD_PATTERN.test(text.replace(UNTRANSLATED_TERM_PATTERN, ""))) return false;
  const element = ancestors.findLast(({ type }) => type === "JSXElement");
  if (CODE_ELEMENTS.includes(getName(element?.openingElement.name))) return false;
  const consumer = findConsumer(ancestors);
  if (consumer.key?.value === text) return false;
  if (/^JSX(Element|Fragment|ExpressionContainer)$/.test(consumer.type)) return true;
  if (/^(Import|Export|TS)|^(BinaryExpression|SwitchCase)$/.test(consumer.type)) return false;
  const name = String(getName(consumer.name ?? consumer.key ?? consumer.callee ?? consumer.id ?? consumer.left));
  if (CODE_NAME_PATTERN.test(name)) return false;
  return (!consumer.callee && TEXT_NAME_PATTERN.test(name)) || PROSE_PATTERN.test(text);
}

/** Returns the literals in the TypeScript `source` that look like text for users, with their line numbers. */
export function findHardcodedText(path: string, source: string): { line: number; text: string }[] {
  const findings = [];
  const visit = (node, ancestors) => {
    const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
    if (typeof text === "string" && isDisplayedText(text, ancestors)) {
      findings.push({ line: source.slice(0, node.start).split("\n").length, text: text.trim() });
    }
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, [...ancestors, node]);
  };
  visit(parseSync(path, source).program, []);
  return findings;
}
