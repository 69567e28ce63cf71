import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createZipfSampler, Random } from "@tuplescope/core";
import { timeCommand } from "./command-runner";
import { generateBuilderSource } from "./designs";
import { formatMeasurement, measureMedian, printTable } from "./measurement";
import { COUNTING_SCRIPT_CONFIG } from "./throughput/jobs";

/** Writes `megabytes` of five-column CSV with 30,000 Zipf-distributed users, and returns `path`. */
export function writeOrders(path: string, megabytes: number): string {
  const [random, sampleRank] = [new Random(1, "orders"), createZipfSampler(30_000, 1)];
  const generateRow = () =>
    `user${sampleRank(random)},${random.nextInt(1e9)},${random.nextInt(999)}.5,2027-01-02T10:15:00Z,"/shop/item/${random.nextInt(1e6)}, new"\n`;
  writeFileSync(path, "user,order,amount,at,page\n");
  for (let bytes = 0; bytes < megabytes * 1e6;) {
    const rows = Array.from({ length: 1000 }, generateRow).join("");
    appendFileSync(path, rows);
    bytes += rows.length;
  }
  return path;
}

export async function benchCommands(directory: string): Promise<void> {
  const writeTempFile = (name: string, content: string | object) => {
    writeFileSync(join(directory, name), typeof content === "string" ? content : JSON.stringify(content));
    return join(directory, name);
  };
  const writeDesign = (spout: object, bolt: object = { type: "count", executors: 8 }) =>
    writeTempFile("design.json", {
      components: [
        { id: "in", ...spout },
        { id: "out", ...bolt },
      ],
      edges: [{ from: "in", to: "out", grouping: "fields" }],
    });
  const createKeysSpout = (scaleFactor: number) => ({
    type: "keys",
    outputFields: ["word"],
    config: { keys: 10_000, count: 100_000 * scaleFactor },
  });

  const cases: Record<string, (scaleFactor: number) => string[]> = {
    "`run`, 100k and 1M tuples": (scaleFactor) => ["run", writeDesign(createKeysSpout(scaleFactor))],
    "the same into a script that counts": (scaleFactor) => [
      "run",
      writeDesign(createKeysSpout(scaleFactor), { type: "script", config: COUNTING_SCRIPT_CONFIG }),
    ],
    "`compare`, three variants of those": (scaleFactor) => [
      "compare",
      writeDesign(createKeysSpout(scaleFactor)),
      "--edge",
      "in:out",
    ],
    "with `--sweep`": (scaleFactor) => [
      "compare",
      writeDesign(createKeysSpout(scaleFactor)),
      "--edge",
      "in:out",
      "--sweep",
    ],
    "`run --input`, 10 and 100 MB of CSV": (scaleFactor) => [
      "run",
      writeDesign({ type: "table" }),
      "--input",
      `in=${writeOrders(join(directory, "orders.csv"), 10 * scaleFactor)}`,
    ],
    "`import`, 50 and 500 components of Java": (scaleFactor) => [
      "import",
      writeTempFile("Big.java", generateBuilderSource(50 * scaleFactor)),
    ],
  };
  const rows: string[][] = [];
  for (const [name, createArguments] of Object.entries(cases)) {
    const measureMedianTime = async (args: string[]) =>
      formatMeasurement(await measureMedian(3, () => timeCommand(...args)), " ms");
    rows.push([name, await measureMedianTime(createArguments(1)), await measureMedianTime(createArguments(10))]);
  }
  printTable(["On the command line, start-up included", "Small", "Large"], rows);
}
