/** Matches Go or Jinja template expressions and Maven's `@property@`, which a build replaces before Flux runs. */
const BUILD_PLACEHOLDER = /\{\{[^\n]{1,300}?\}\}|(?<![\w@])@[A-Za-z_][\w.-]{0,300}@/g;
const PLACEHOLDER = new RegExp(String.raw`\$\{[^}\n]{1,300}\}|${BUILD_PLACEHOLDER.source}`, "g");
/** A mask consists of private-use characters: a start marker, the placeholder's index, and padding. */
const MASK = /\uf8ff([\ue000-\uf8fd])\uf8fe+/g;
const FIRST_INDEX_CODE_POINT = 0xe000;
const MAX_PLACEHOLDERS = 0xf8fe - FIRST_INDEX_CODE_POINT;
/** Matches non-YAML lines: template control statements and Markdown code fences. */
const NON_YAML_LINE =
  /^([ \t]*)(?:```[^\n]*|\{%[^\n]*%\}|\{\{-? *(?:if|else|end|range|with)\b[^\n]*\}\})(?=[ \t\r]*$)/gm;
const QUOTED_TEXT_OR_COMMENT = /"(?:[^"\\]|\\.)*"|'[^']*'|(?:^|\s)#.*/g;
const SECRET_NAME = /pass(?:w|phrase|\b)|pwd|secret|token|credential|jaas|(?:api|access|private|account|sas).?key/i;

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}

/** Returns the property name in `placeholder`, without its delimiters. */
export function getPlaceholderName(placeholder: string): string {
  if (placeholder.startsWith("@")) return placeholder.slice(1, -1);
  return placeholder.startsWith("$") ? placeholder.slice(2, -1) : placeholder.slice(2, -2).trim();
}

/** Splits `text` into literal text at the even indexes, and placeholders at the odd ones. */
export function splitAtPlaceholders(text: string): string[] {
  return text.split(new RegExp(`(${PLACEHOLDER.source})`));
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** A placeholder that Flux leaves in the text. */
export interface SkippedPlaceholder {
  placeholder: string;
  offset: number;
  /** True if the line is then invalid YAML. Flux has no reading of it, so the import substitutes the whole line. */
  isFatal: boolean;
}

/** Returns the placeholders in `line` that Flux skips. It tries only the text from the last `${` to the last `}`. */
function findSkippedPlaceholders(line: string, offset: number): SkippedPlaceholder[] {
  const builtLine = line.replace(BUILD_PLACEHOLDER, "_");
  const end = builtLine.lastIndexOf("}");
  const substitutedText = builtLine.slice(builtLine.lastIndexOf("${", end - 3), end + 1);
  const remainingLine = builtLine.replaceAll(
    substitutedText.indexOf("}") === substitutedText.length - 1 ? substitutedText : "\n",
    "_",
  );
  const syntax = remainingLine.replace(QUOTED_TEXT_OR_COMMENT, " ");
  const flowStart = syntax.search(/\[|(?<!\$)\{/);
  const isFatal = flowStart >= 0 && syntax.includes("${", flowStart);
  const uncommentedLine = remainingLine.replace(QUOTED_TEXT_OR_COMMENT, (text) => (/^["']/.test(text) ? text : ""));
  return [...new Set(uncommentedLine.match(PLACEHOLDER))].map((placeholder) => ({ placeholder, offset, isFatal }));
}

/** Replaces placeholders, which are not always valid YAML, with masks of equal length, so offsets are preserved. */
export class PlaceholderMasks {
  readonly placeholders: { text: string; isSubstituted: boolean }[] = [];
  private readonly indexByPlaceholder = new Map<string, number>();
  /** Source offsets of template control statements. They are not evaluated, so all their branches are parsed. */
  readonly controlOffsets: number[] = [];
  readonly skippedPlaceholders: SkippedPlaceholder[] = [];

  maskText(text: string): string {
    return text
      .replace(/\r(?!\n)/g, "\n")
      .replace(/^[ \u00a0-]+|:\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "))
      .replace(NON_YAML_LINE, (line, indent: string, offset: number) => {
        if (!line.includes("```")) this.controlOffsets.push(offset);
        return `${indent}#${line.slice(indent.length + 1)}`;
      })
      .replace(/[^\r\n]+/g, (line, offset: number) => this.maskLine(line, offset));
  }

  private maskLine(line: string, offset: number): string {
    const skippedPlaceholders = line.includes("${") ? findSkippedPlaceholders(line, offset) : [];
    for (const skipped of skippedPlaceholders) this.skippedPlaceholders.push(skipped);
    const literalTexts = new Set(
      skippedPlaceholders.flatMap(({ placeholder, isFatal }) => (isFatal ? [] : placeholder)),
    );
    return line.replace(PLACEHOLDER, (text) => {
      const isSubstituted = !literalTexts.has(text);
      const index = this.indexByPlaceholder.getOrInsertComputed(
        `${isSubstituted} ${text}`,
        () => this.placeholders.push({ text, isSubstituted }) - 1,
      );
      if (index >= MAX_PLACEHOLDERS) return text;
      return `\uf8ff${String.fromCharCode(FIRST_INDEX_CODE_POINT + index)}`.padEnd(text.length, "\uf8fe");
    });
  }

  /** Restores the placeholders in `text`, and applies `replace` to those that Flux substitutes. */
  unmaskText(text: string, replace = (placeholder: string) => placeholder): string {
    return text.replace(MASK, (mask, encodedIndex: string) => {
      const placeholder = this.placeholders[encodedIndex.charCodeAt(0) - FIRST_INDEX_CODE_POINT];
      if (placeholder === undefined) return mask;
      return placeholder.isSubstituted ? replace(placeholder.text) : placeholder.text;
    });
  }
}

/** Resolves placeholders and records each lookup in `lookups`, because only those placeholders affect the topology. */
export class PlaceholderResolver {
  readonly lookups = new Map<string, string | undefined>();

  constructor(private readonly properties: ReadonlyMap<string, string>) {}

  findValue(name: string): string | undefined {
    const [, listName, index] = /^(.+)\[(\d+)\]$/.exec(name) ?? [];
    const list = listName === undefined ? undefined : this.properties.get(listName);
    if (list === undefined) return this.properties.get(name);
    return list.slice(1, -1).split(",")[Number(index)]?.trim().slice(1, -1);
  }

  /** Returns the value of `placeholder`, or `placeholder` unchanged if it has no value. */
  resolvePlaceholder = (placeholder: string): string => {
    const name = getPlaceholderName(placeholder);
    this.lookups.set(name, this.findValue(name));
    return this.lookups.get(name) ?? placeholder;
  };
}
