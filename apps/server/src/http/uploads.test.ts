import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { dirname } from "node:path";
import Fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { connectClient, startServer, waitUntil } from "../testing";
import { registerUploadRoutes } from "./uploads";

const uploadFile = (url, body) => fetch(`${url}/api/uploads`, { method: "POST", body });
const uploadAndGetId = async (url, body) => (await (await uploadFile(url, body)).json()).id;

const design = {
  components: [
    { id: "in", type: "table", config: { file: { name: "clicks.csv" }, columns: [{ name: "n", type: "int" }] } },
    { id: "sum", type: "sum" },
  ],
  edges: [{ from: "in", to: "sum" }],
};

test("a run reads its uploaded file, and fails if the file is missing", async () => {
  const { url } = await startServer();
  const { sendRequest, waitForSnapshot, runErrors } = connectClient(url);
  const runAndGetReport = async (uploads) => {
    const { runId } = await sendRequest("start", { design, speed: "max", uploads });
    await waitForSnapshot(runId, ({ status }) => status === "ended");
    return sendRequest("query", { runId, query: { type: "report" } });
  };

  const { tasks } = await runAndGetReport([["in", await uploadAndGetId(url, new Blob(["n\n1\n20\n"]))]]);
  expect(tasks.find((task) => task.component === "sum").state).toEqual({ sum: 21 });
  expect(await runAndGetReport([["in", await uploadAndGetId(url, "n\n1\nx\n")]])).toMatchObject({
    ended: "failed",
    component: "in",
    message: { defaultText: 'clicks.csv: Line 3, column "n": expected a value of type int, got "x".' },
  });
  await expect(runAndGetReport([["in", "unknown"]])).rejects.toThrow('does not have the data file of "in"');
  const { runId } = await sendRequest("start", { design });
  await waitUntil(() => expect(runErrors.get(runId)).toContain('"in" needs its data file, clicks.csv'));
});

test("the upload store enforces its quota, and is deleted when the server closes", async () => {
  const app = Fastify({ forceCloseConnections: true });
  const resolveInputs = registerUploadRoutes(app, { bytes: 10, files: 10 });
  onTestFinished(() => app.close());
  const url = await app.listen({ port: 0, host: "127.0.0.1" });

  const id = await uploadAndGetId(url, "1234");
  expect(await uploadAndGetId(url, "1234")).toBe(id);
  expect(await (await fetch(`${url}/api/uploads/${id}`)).json()).toEqual({ kept: true });
  expect((await uploadFile(url, "1234567")).status).toBe(413);

  const uploadDirectory = dirname(resolveInputs([["in", id]])[0].path);
  const abortedRequest = request(`${url}/api/uploads`, { method: "POST", headers: { "content-length": 6 } });
  abortedRequest.on("error", () => {}).write("12");
  await waitUntil(() => expect(readdirSync(uploadDirectory)).toHaveLength(2));
  abortedRequest.destroy();
  await waitUntil(() => expect(readdirSync(uploadDirectory)).toEqual([id]));
  expect((await uploadFile(url, "123456")).status).toBe(200);

  await app.close();
  expect(existsSync(uploadDirectory)).toBe(false);
});
