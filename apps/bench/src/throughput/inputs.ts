import { appendFileSync, writeFileSync } from "node:fs";
import { createRange, createZipfSampler, Random } from "@tuplescope/core";

/** One pass of a job's input. `format` tells Bench.java how to parse a row. */
export interface Input {
  fileName: string;
  format: "lines" | "csv" | "json";
  header?: string;
  generateRows(random: Random): string[];
}

const VOCABULARY_SIZE = 20_000;
const LINE_COUNT = 200_000;
const WORDS_PER_LINE = 10;
const PAIR_COUNT = 1_000_000;
const USER_COUNT = 50_000;
const LATIN = { firstCharCode: 0x61, characterCount: 26, minLength: 2, maxLength: 8 };
const CHINESE = { firstCharCode: 0x4e00, characterCount: 3000, minLength: 1, maxLength: 3 };

/** Returns a function that draws words from a random vocabulary, by Zipf's law. */
function createWordSampler(random: Random, alphabet: typeof LATIN): () => string {
  const { firstCharCode, characterCount, minLength, maxLength } = alphabet;
  const words = new Set<string>();
  const generateCharacter = () => String.fromCharCode(firstCharCode + random.nextInt(characterCount));
  while (words.size < VOCABULARY_SIZE)
    words.add(
      Array.from({ length: minLength + random.nextInt(maxLength - minLength + 1) }, generateCharacter).join(""),
    );
  const [wordsByRank, sampleRank] = [[...words], createZipfSampler(VOCABULARY_SIZE, 1)];
  return () => wordsByRank[sampleRank(random)]!;
}

function generateText(random: Random, alphabet: typeof LATIN): string[] {
  const sampleWord = createWordSampler(random, alphabet);
  return Array.from({ length: LINE_COUNT }, () => Array.from({ length: WORDS_PER_LINE }, sampleWord).join(" "));
}

function generateUrls(random: Random): string[] {
  const sampleWord = createWordSampler(random, LATIN);
  const generateUrl = () => `https://www.${sampleWord()}.example/${sampleWord()}/${random.nextInt(1e6)}?from=feed`;
  return Array.from({ length: 5 * LINE_COUNT }, generateUrl);
}

function generatePairs(random: Random): { user: string; item: number }[] {
  const permutation = createRange(PAIR_COUNT);
  return permutation.map((_, index) => {
    const key = random.swapRandomItem(permutation, index);
    return { user: `user${key % USER_COUNT}`, item: Math.floor(key / USER_COUNT) * 7919 };
  });
}

export const INPUTS = {
  words: { fileName: "words.txt", format: "lines", generateRows: (random) => generateText(random, LATIN) },
  chinese: { fileName: "chinese.txt", format: "lines", generateRows: (random) => generateText(random, CHINESE) },
  urls: { fileName: "urls.txt", format: "lines", generateRows: generateUrls },
  csv: {
    fileName: "pairs.csv",
    format: "csv",
    header: "user,item\n",
    generateRows: (random) => generatePairs(random).map(({ user, item }) => `${user},${item}`),
  },
  json: {
    fileName: "pairs.jsonl",
    format: "json",
    generateRows: (random) => generatePairs(random).map((pair) => JSON.stringify(pair)),
  },
} satisfies Record<string, Input>;

/** Writes the header of `input` and `passCount` copies of its rows to `path`, and returns `path`. */
export function writeInput({ header = "", generateRows }: Input, path: string, passCount = 1): string {
  const rows = `${generateRows(new Random(Number(process.env.SEED ?? 1), "bench")).join("\n")}\n`;
  writeFileSync(path, header);
  for (let pass = 0; pass < passCount; pass++) appendFileSync(path, rows);
  return path;
}
