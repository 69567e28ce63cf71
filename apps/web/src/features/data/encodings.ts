import { encodingTexts as texts } from "./texts/messages";

export const ENCODINGS = Object.entries({
  "utf-8": "UTF-8",
  "windows-1252": texts.windows1252(),
  gb18030: texts.gb18030(),
  big5: texts.big5(),
  shift_jis: texts.shiftJis(),
  "euc-jp": texts.eucJp(),
  "euc-kr": texts.eucKr(),
  "windows-1250": texts.windows1250(),
  "windows-1251": texts.windows1251(),
  "windows-1253": texts.windows1253(),
  "windows-1254": texts.windows1254(),
  "windows-1255": texts.windows1255(),
  "windows-1256": texts.windows1256(),
  "windows-1257": texts.windows1257(),
  "windows-1258": texts.windows1258(),
  "windows-874": texts.windows874(),
  macintosh: texts.macintosh(),
  "utf-16le": "UTF-16",
  "utf-16be": texts.utf16be(),
}).map(([value, label]) => ({ value, label }));
