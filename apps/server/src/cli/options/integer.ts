import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

/** Creates a Commander argument parser for integers from `min` to `max` inclusive. It allows "," and "_" separators. */
export function createIntegerParser(min: number, max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const value = /^\d[\d,_]*$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw createArgumentError(
      max === Number.MAX_SAFE_INTEGER
        ? optionMessages.integerBelowMinimum({ min })
        : optionMessages.integerOutOfRange({ min, max }),
    );
  };
}
