import { defineMessages } from "@tuplescope/core";

/** `path` locates a value in the input, as in `components[2].tasks`. `value` is that value as truncated JSON. */
export const validationMessages = defineMessages("validation", {
  missingKey: "The required key {path} is missing.",
  missingAlternativeKey: "The value of {path} must have the key {keys}.",
  unknownKey: "The key {path} is unknown.",
  notInteger: "The value of {path} must be an integer, not {value}.",
  notNumber: "The value of {path} must be a number, not {value}.",
  notString: "The value of {path} must be a string, not {value}.",
  notBoolean: "The value of {path} must be true or false, not {value}.",
  notArray: "The value of {path} must be an array, not {value}.",
  notObject: "The value of {path} must be an object, not {value}.",
  notAllowed: "The value of {path} must be {allowedValues}, not {value}.",
  empty: "The value of {path} must not be empty.",
  numberTooSmall: "The value of {path} must be at least {min, number}, not {value}.",
  numberNotAbove: "The value of {path} must be greater than {min, number}, not {value}.",
  numberTooLarge: "The value of {path} must be at most {max, number}, not {value}.",
  numberNotBelow: "The value of {path} must be less than {max, number}, not {value}.",
  stringTooShort: "The value of {path} must have at least {min, plural, one {# character} other {# characters}}.",
  stringTooLong: "The value of {path} exceeds the limit of {max, plural, one {# character} other {# characters}}.",
  arrayTooShort: "The value of {path} must have at least {min, plural, one {# entry} other {# entries}}.",
  arrayTooLong: "The value of {path} exceeds the limit of {max, plural, one {# entry} other {# entries}}.",
  invalidKey: "The key {path} is not a valid name.",
  invalidValue: "The value of {path} cannot be {value}.",
  rootNotObject: "The top-level value must be an object, not {value}.",
  invalidRoot: "The top-level value cannot be {value}.",
});
