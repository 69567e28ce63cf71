import { copyString, FIELD_TYPES, type FieldType, type Message } from "@tuplescope/core";
import type { DecimalSeparator } from "../numbers/notation";
import { type CellSample, type Notation, type NotationContext, NotationInferrer } from "../numbers/notation-inferrer";
import type { Row } from "../records/row";
import { EXACT_LONG_PATTERN, parseCell, parseFormattedCell } from "../rows/cells";
import { quoteText } from "../text/strings";
import { profileMessages as messages } from "./messages";

/** Type information for one column, computed over all rows of the file. */
export interface ColumnProfile {
  name: string;
  /** Whether `name` is generated, because the header has none for this column. */
  isUnnamed: boolean;
  /** The narrowest type for which every value round-trips, or else that holds every formatted number. */
  inferredType: FieldType;
  /** For each incompatible type, the first value that fails to parse as that type. */
  typeMismatches: Partial<Record<FieldType, CellSample>>;
  /** For each type, the first value that parses but does not round-trip to the same text. */
  lossyConversions: Partial<Record<FieldType, CellSample>>;
  /** The line number of the first non-empty value, or 0 if the column is empty. */
  firstLine: number;
  valueCount: number;
  /** Set if the values are numbers that need conversion from a notation with this separator, such as `1.234,5`. */
  decimalSeparator?: DecimalSeparator;
  /** How an ambiguous or converted number is read. It applies if the column's type is numeric. */
  notationNote?: Message | undefined;
  /** The first value with a leading or trailing space, which makes it a different key. */
  paddedCell: CellSample | undefined;
  /** Why `inferredType` is "string" although the values look numeric or have mixed JSON types. */
  stringFallbackNote?: Message | undefined;
}

const TYPES_NARROWEST_FIRST = FIELD_TYPES.filter((type) => type !== "string");
const NUMBER_LIKE = /^\s*[+-]?\p{Sc}?\d[\d.,]*(?:[eE][+-]?\d+)?\s?[%\p{Sc}]?\s*$/u;
/** The number of leading values that are tested against `NUMBER_LIKE`, and for padding. */
const SAMPLE_SIZE = 100;

/** Infers a column's type incrementally. A candidate type is eliminated by the first value that fails to parse. */
export class ColumnTypeInferrer {
  readonly notation = new NotationInferrer();
  private paddedCell: CellSample | undefined;
  private readonly typeMismatches: ColumnProfile["typeMismatches"] = {};
  private readonly lossyConversions: ColumnProfile["lossyConversions"] = {};
  private candidateTypes: FieldType[] = TYPES_NARROWEST_FIRST;
  /** True once no further value can change the result. */
  private isText = false;
  private valueCount = 0;
  private numberLikeCount = 0;
  private firstLine = 0;
  private firstNonNumeric: CellSample | undefined;
  private jsonStringCount = 0;

  observeCell(row: Row, column: number, line: number, isJsonString: boolean): void {
    if (row.isEmptyAt(column)) return;
    if (++this.valueCount <= SAMPLE_SIZE) this.observeSample(row.getText(column)!, line);
    if (isJsonString) this.jsonStringCount++;
    if (this.isText) return;
    if (this.typeMismatches.boolean && row.getSmallInteger(column) !== undefined) {
      this.notation.hasInteger = true;
      return;
    }

    const text = row.getText(column)!;
    if (this.typeMismatches.int && this.typeMismatches.boolean && EXACT_LONG_PATTERN.test(text)) return;
    let isNumber = false;
    for (const type of this.candidateTypes) {
      const value = parseCell(text, type);
      if (value === undefined) {
        this.typeMismatches[type] = { text: copyString(text), line };
        this.candidateTypes = this.candidateTypes.filter((candidate) => candidate !== type);
      } else if (String(value) !== text || (typeof value === "number" && !Number.isFinite(value))) {
        this.lossyConversions[type] ??= { text: copyString(text), line };
      } else isNumber ||= type !== "boolean";
    }
    if (!isNumber) this.firstNonNumeric ??= { text: copyString(text), line };
    if (this.notation.isNumeric) this.notation.observeText(text, line, !this.typeMismatches.double);
    this.isText = this.candidateTypes.length === 0 && !this.notation.isNumeric;
  }

  /** @param context Undefined for JSON, whose strings are never numbers. */
  getProfile(name: string, isUnnamed: boolean, context: NotationContext | undefined): ColumnProfile {
    const { typeMismatches, lossyConversions, valueCount, jsonStringCount, firstLine, paddedCell } = this;
    const losslessType = this.candidateTypes.find((type) => !lossyConversions[type]);
    const inferredType = valueCount > 0 && jsonStringCount === 0 && losslessType ? losslessType : "string";
    const profile = { name, isUnnamed, typeMismatches, lossyConversions, firstLine, valueCount, paddedCell };
    const notation = context && this.notation.selectNotation(context);
    const notationNote = context && this.describeNotation(name, notation, context);
    if (notation?.convertedCell) {
      const { decimalSeparator, typeMismatches: numberMismatches } = notation;
      return {
        ...profile,
        inferredType: numberMismatches.long ? "double" : numberMismatches.int ? "long" : "int",
        typeMismatches: { boolean: typeMismatches.boolean!, ...numberMismatches },
        lossyConversions: {},
        decimalSeparator,
        notationNote,
      };
    }
    const stringFallbackNote = inferredType === "string" ? (notationNote ?? this.describeStringType(name)) : undefined;
    return { ...profile, inferredType, notationNote, stringFallbackNote };
  }

  private observeSample(text: string, line: number): void {
    this.firstLine ||= line;
    if (NUMBER_LIKE.test(text)) this.numberLikeCount++;
    if (text !== text.trim()) this.paddedCell ??= { text: copyString(text), line };
  }

  private describeNotation(name: string, notation: Notation | undefined, context: NotationContext) {
    const { ambiguousCell, provenSeparator, isNumeric } = this.notation;
    const isUndecided = isNumeric && !provenSeparator && !context.requestedSeparator;
    const isQuestionable = !notation || notation.convertedCell || context.cellSeparator === ";";
    const isAmbiguous = ambiguousCell !== undefined && isUndecided && isQuestionable;
    const cell = isAmbiguous ? ambiguousCell : notation?.convertedCell;
    if (!cell) return undefined;
    const location = { column: quoteText(name), value: quoteText(cell.text), line: cell.line };
    if (!notation) return messages.undecidedNumber(location);
    const convertedValue = String(parseFormattedCell(cell.text, "double", notation.decimalSeparator));
    return (isAmbiguous ? messages.ambiguousNumber : messages.convertedNumber)({ ...location, convertedValue });
  }

  private describeStringType(name: string): Message | undefined {
    const { valueCount, jsonStringCount } = this;
    if (jsonStringCount > 0)
      return jsonStringCount < valueCount ? messages.mixedJsonTypes({ column: quoteText(name) }) : undefined;
    const { boolean: respelledBoolean } = this.lossyConversions;
    if (respelledBoolean && !this.typeMismatches.boolean) {
      const { text, line } = respelledBoolean;
      return messages.inexactBoolean({ column: quoteText(name), value: quoteText(text), line });
    }
    const { double: mismatch } = this.typeMismatches;
    const example = mismatch
      ? (this.notation.invalidCell ?? mismatch)
      : (this.firstNonNumeric ?? this.lossyConversions.double);
    if (!example || this.numberLikeCount <= Math.min(valueCount, SAMPLE_SIZE) / 2) return undefined;
    const createNote =
      parseCell(example.text, "double") === undefined ? messages.nonNumericValue : messages.inexactNumber;
    return createNote({ column: quoteText(name), value: quoteText(example.text), line: example.line });
  }
}
