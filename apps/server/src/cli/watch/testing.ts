import { onTestFinished } from "vitest";
import { connectClient, runCli } from "../../testing";

/** Starts `tuplescope watch` on a free port, and connects to it once it has printed its address. */
export async function openWatch(...args: string[]) {
  const command = runCli("watch", "--port", "0", ...args);
  onTestFinished(async () => {
    command.child.kill();
    await command;
  });
  const pageUrl = await new Promise<string>((resolve, reject) => {
    command.child.stdout!.once("data", (text) => resolve(/http:\S+/.exec(text)![0]));
    void command.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { command, pageUrl, client: connectClient(new URL(pageUrl).origin) };
}
