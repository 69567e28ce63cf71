import { isFormattedNumber } from "../numbers/notation";

const createWordPattern = (words: string, hanWords: string) =>
  new RegExp(`(?<!\\p{L})(?:${words.trim().split(/\s+/).join("|")})(?!\\p{L})|${hanWords.replaceAll(" ", "|")}`, "iu");

const COLUMN_WORD_PATTERN = createWordPattern(
  `id key name user customer client product item article sku category type status state city country region address
   date day time timestamp year month qty quantity count amount price cost value score clicks note notes comment
   description text message word words tag tags label labels url host page path ip ua agent email code level event owner
   stadt ort land artikel menge anzahl preis datum kunde nom ville pays prix nombre ciudad fecha precio cantidad`,
  "名称 姓名 用户 客户 城市 地区 商品 产品 类别 日期 时间 数量 价格 单价 金额 编号 备注",
);
const TITLE_WORD_PATTERN = createWordPattern(
  `report monthly quarterly annual export exported generated printed summary overview extract statement bericht auswertung übersicht rapport
   informe relatório отчет отчёт`,
  "报表 报告 汇总 统计 明细 导出 一览 一覧 報表 レポート",
);
const DATE_PATTERN = /^(?:\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d{4}年\d.*|\d{1,2}:\d\d)(?:[T :].*)?$/;
const NULL_MARKER_PATTERN = /^(?:n\/?a|nan|null|nil|none|unknown|missing|\\n|#[a-z/0]+[!?]?|[-–?.]+)$/i;
const UNIT_PATTERN =
  /^(?:[([].{1,20}[)\]]|[^\d\s]{0,4}[°%‰²³µ\p{Sc}][^\d\s]{0,4}|[kcm]?[mgls](?:\/(?:s|h|l|min))?|h|min|sec|pcs|pieces|units|deg[cf]?|m?bar|[kmg]b|bytes|[kh]?pa|k?wh?|hz|eur|usd|gbp|cny|chf|string|int|integer|long|float|double|[-–]+)$/iu;

export function isDate(cell: string): boolean {
  return DATE_PATTERN.test(cell);
}

/** Returns true for a number or a date, which a column name rarely is. */
export function isValue(cell: string): boolean {
  return /^[+-]?\d+%?$/.test(cell) || isFormattedNumber(cell.replace(/%$/, "")) || isDate(cell);
}

export function isUrl(cell: string): boolean {
  return /^https?:\/\/\S+$/i.test(cell);
}

/** Returns true for an empty cell, or for a spelling of a missing value. */
export function isMissingValue(cell: string): boolean {
  return cell === "" || NULL_MARKER_PATTERN.test(cell);
}

export function isUnit(cell: string): boolean {
  return UNIT_PATTERN.test(cell);
}

/** Returns true for a cell of the rule that Markdown and SQL clients print below a header. */
export function isRule(cell: string): boolean {
  return /^:?[-=][-=+ ]*[-=]:?$/.test(cell);
}

/** Returns true if `cell` has a word that is common in column names. */
export function hasColumnWord(cell: string): boolean {
  return COLUMN_WORD_PATTERN.test(cell.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
}

/** Returns true if `cell` is nothing but a word that is common in column names. */
export function isColumnWord(cell: string): boolean {
  return COLUMN_WORD_PATTERN.exec(cell)?.[0] === cell;
}

/** Returns a signature of the letter case of `cell`, and of whether it has digits or the punctuation of an address. */
export function getTextShape(cell: string): string {
  return [/^\p{Lu}/u, /\d/, /[@/]/].map((pattern) => pattern.test(cell)).join();
}

export function hasTitleWord(cell: string): boolean {
  return TITLE_WORD_PATTERN.test(cell);
}

/** Returns true for a cell such as `Unit: EUR` or `Source:`. */
export function isCaption(cell: string): boolean {
  return /\p{L}(?::(?:\s|$)|：)/u.test(cell);
}

/** Returns true if `cell` starts a comment or a Markdown code fence. */
export function isComment(cell: string): boolean {
  return /^(?:#+\s|\/\/\s|```)/.test(cell);
}
