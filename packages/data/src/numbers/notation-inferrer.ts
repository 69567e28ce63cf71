import { copyString, parseValue } from "@tuplescope/core";
import { DECIMAL_SEPARATORS, type DecimalSeparator, normalizeNumber } from "./notation";

export interface CellSample {
  text: string;
  line: number;
}

/** One reading of a column's numbers. */
export interface Notation {
  decimalSeparator: DecimalSeparator;
  /** The first value that is not an int, and the first that is not a long. */
  typeMismatches: { int?: CellSample; long?: CellSample };
  /** The first value that plain notation does not parse, or parses as another number. */
  convertedCell?: CellSample;
}

/** What the rest of the file says about a value such as `1,200`. */
export interface NotationContext {
  /** The decimal separator that the user has set. */
  requestedSeparator: DecimalSeparator | undefined;
  /** The decimal separator of the unambiguous columns, if they agree. */
  provenSeparator: DecimalSeparator | undefined;
  cellSeparator: string | undefined;
}

/** Phone numbers and IPv4 addresses are valid digit groups, so they alone do not make a column numeric. */
const IDENTIFIER_PATTERN = /^\+?\d+(?: \d+)+$|^\d+(?:\.\d+){3}$/;
const SAFE_LONG_PATTERN = /^-?[1-9]\d{0,17}$/;

/** Finds the notations in which every value of a column is a number. */
export class NotationInferrer {
  hasInteger = false;
  /** The first value that is a different number in each notation. */
  ambiguousCell: CellSample | undefined;
  /** The value that ruled out the last notation. */
  invalidCell: CellSample | undefined;
  private notations: Notation[] = DECIMAL_SEPARATORS.map((decimalSeparator) => ({
    decimalSeparator,
    typeMismatches: {},
  }));
  private currencySymbol: string | undefined;

  /** False once a value is a number in no notation. */
  get isNumeric(): boolean {
    return this.notations.length > 0;
  }

  /** The decimal separator, if the column's own values rule out the other one. */
  get provenSeparator(): DecimalSeparator | undefined {
    const [notation, otherNotation] = this.notations;
    if (!notation || otherNotation) return undefined;
    return notation.decimalSeparator === "." || notation.convertedCell ? notation.decimalSeparator : undefined;
  }

  /** @param isPlain Whether `text` is already known to parse as a double. */
  observeText(text: string, line: number, isPlain: boolean): void {
    if (isPlain && this.isUninformative(text)) return;
    this.hasInteger ||= !/[.,]/.test(text);
    const createSample = () => ({ text: copyString(text), line });
    const currencySymbol = /\p{Sc}/u.exec(text)?.[0];
    this.currencySymbol ??= currencySymbol;
    if (currencySymbol && currencySymbol !== this.currencySymbol) this.notations = [];
    const readings = new Set<string>();
    this.notations = this.notations.filter((notation) => {
      const plainText = normalizeNumber(text, notation.decimalSeparator);
      if (plainText === undefined) return false;
      readings.add(plainText);
      for (const type of ["int", "long"] as const) {
        if (!notation.typeMismatches[type] && parseValue(plainText, type) === undefined)
          notation.typeMismatches[type] = createSample();
      }
      if (!notation.convertedCell && parseValue(text, "double") !== Number(plainText) && !IDENTIFIER_PATTERN.test(text))
        notation.convertedCell = createSample();
      return true;
    });
    if (readings.size === 0) this.invalidCell = createSample();
    if (readings.size > 1) this.ambiguousCell ??= createSample();
  }

  /** Returns the notation of the column, or undefined if it is not numeric or `context` does not decide. */
  selectNotation(context: NotationContext): Notation | undefined {
    const separator = context.requestedSeparator ?? this.provenSeparator ?? this.inferSeparator(context);
    return this.notations.find(({ decimalSeparator }) => decimalSeparator === separator);
  }

  /** Returns true if `text`, a number in plain notation, cannot change any notation. This is the fast path. */
  private isUninformative(text: string): boolean {
    const { decimalSeparator, typeMismatches } = this.notations.at(-1)!;
    if (decimalSeparator === "." && typeMismatches.long) return true;
    return typeMismatches.int !== undefined && SAFE_LONG_PATTERN.test(text);
  }

  private inferSeparator({ provenSeparator, cellSeparator }: NotationContext): DecimalSeparator | undefined {
    if (!this.ambiguousCell) return ".";
    // Spreadsheets write semicolons in the locales that have a decimal comma.
    const hasSemicolons = cellSeparator === ";";
    if (this.ambiguousCell.text.includes(",")) {
      return provenSeparator ?? (hasSemicolons ? "," : cellSeparator === "," || this.hasInteger ? "." : undefined);
    }
    const evidenceCount = [provenSeparator === ",", hasSemicolons, this.hasInteger].filter(Boolean).length;
    return provenSeparator !== "." && evidenceCount >= 2 ? "," : ".";
  }
}
