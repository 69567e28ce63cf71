export * from "./define-messages";
export * from "./errors";
export * from "./match-locale";
export {
  formatMessage,
  formatParts,
  getLocale,
  getTranslation,
  type Message,
  type MessageDescriptor,
  type MessageParam,
  setTranslation,
  type Translation,
  translateMessage,
} from "./message";
export * from "./messages";
