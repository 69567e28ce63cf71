import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { mergeRecordings } from "@tuplescope/recording";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { execFileAsync, LONG_WAIT_OPTIONS, startCluster } from "../../storm/fixtures/real-cluster";
import { createTempDirectory, runCli } from "../../testing";
import {
  compileFixtures,
  convertToJvmOptions,
  getRecordedPairs,
  readOwnPairs,
  readRecordings,
  sumByComponent,
  WORDS_TOTALS,
} from "./fixtures/observed";

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stopCluster());

async function buildTopologyJar(directory) {
  const { javac, classpath } = await compileFixtures();
  const classesDirectory = classpath.split(delimiter)[0];
  const classNames = readdirSync(classesDirectory).filter((name) => name.endsWith(".class"));
  mkdirSync(join(directory, "target"));
  const args = ["cf", join(directory, "target", "topology.jar"), ...classNames];
  await execFileAsync(javac.replace(/javac$/, "jar"), args, { cwd: classesDirectory });
}

test("the printed command records two worker processes exactly, through a crash and a rebalance", async () => {
  const directory = createTempDirectory();
  await buildTopologyJar(directory);
  const { code, stdout } = await runCli("probe", "--out", join(directory, "probe's jar"));
  expect(code).toBe(0);
  const options = convertToJvmOptions(/^ +(storm jar .*)$/m.exec(stdout)[1]);
  await cluster.submitJar(directory, ...options, "Observed", "submit", directory);

  const artifactsDirectory = join(cluster.stormHome, "logs", "workers-artifacts");
  const waitForRecordings = (assertRecordings) =>
    vi.waitFor(async () => {
      const recordings = await readRecordings(artifactsDirectory, "words");
      assertRecordings(recordings.sort((a, b) => a.startedAtMs - b.startedAtMs));
      return recordings;
    }, LONG_WAIT_OPTIONS);
  // Storm writes worker.pid beside the worker's log.
  const readPid = ({ fileName }) => Number(readFileSync(join(dirname(fileName), "worker.pid"), "utf8"));
  const assertExactCounts = (recordings) => {
    expect(sumByComponent(recordings)).toEqual(WORDS_TOTALS);
    expect(getRecordedPairs(recordings)).toEqual(readOwnPairs(directory, recordings.map(readPid)));
  };

  const [crashed, survivor] = await waitForRecordings(assertExactCounts);
  expect(readPid(crashed)).not.toBe(readPid(survivor));
  expect(existsSync(join(directory, "waited"))).toBe(true);
  expect(mergeRecordings([crashed, survivor]).gaps).toEqual([]);

  process.kill(readPid(crashed), "SIGKILL");
  const afterCrash = await waitForRecordings((recordings) => {
    expect(recordings).toHaveLength(3);
    // The restarted worker's task of the spout emits its tuples again.
    expect(sumByComponent(recordings.slice(2)).reader[1]).toBe(2000);
  });
  expect(afterCrash[0]).toMatchObject({ isClosed: false, edges: crashed.edges });
  expect(mergeRecordings(afterCrash).gaps).not.toEqual([]);

  await cluster.submitJar(directory, "Observed", "rebalance");
  const afterRebalance = await waitForRecordings((recordings) => {
    expect(recordings).toHaveLength(4);
    assertExactCounts(recordings.slice(3));
  });
  expect(afterRebalance.slice(1, 3).map(({ isClosed }) => isClosed)).toEqual([true, true]);
  expect(afterRebalance.map(({ probeErrorCount }) => probeErrorCount)).toEqual([0, 0, 0, 0]);
  expect(mergeRecordings(afterRebalance).recordings).toHaveLength(4);
});
