import { expect, test } from "vitest";
import { connectClient, startServer } from "../testing";

const getStatus = async (app, url, headers) => (await app.inject({ url, headers })).statusCode;

function canConnect(url, options) {
  const { socket } = connectClient(url, options);
  return new Promise((resolve) => socket.on("connect", () => resolve(true)).on("connect_error", () => resolve(false)));
}

test("without a token, only same-origin requests to a loopback host name are accepted", async () => {
  const { app, url } = await startServer();
  const page = await fetch(url);
  expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("<title>Tuplescope")]);
  expect(await getStatus(app, "/", { host: "localhost:1", origin: "http://localhost:1" })).toBe(200);
  expect(await getStatus(app, "/", { host: "localhost:1", origin: "http://localhost:2" })).toBe(403);
  expect(await getStatus(app, "/api/opened", { host: "localhost.example" })).toBe(403);

  expect(await canConnect(url, { extraHeaders: { origin: url } })).toBe(true);
  for (const transports of [["websocket"], ["polling"]]) {
    expect(await canConnect(url, { transports, extraHeaders: { origin: "http://site.example" } })).toBe(false);
  }
  expect(await canConnect(url, { extraHeaders: { host: "site.example" } })).toBe(false);
});

test("with a token, every request requires it, and it is moved from the URL to a cookie", async () => {
  const { url } = await startServer({ token: "secret" });
  for (const path of ["/", "/?token=wrong", "/api/opened"]) expect((await fetch(url + path)).status).toBe(403);
  expect(await canConnect(url)).toBe(false);

  const redirectResponse = await fetch(`${url}/?token=secret`, { redirect: "manual" });
  const [cookie] = redirectResponse.headers.get("set-cookie").split(";");
  expect(redirectResponse.headers.get("location")).toBe("/");
  expect((await fetch(url, { headers: { cookie } })).status).toBe(200);
  expect(await canConnect(url, { extraHeaders: { cookie } })).toBe(true);
  expect(await canConnect(url, { extraHeaders: { cookie, origin: "http://site.example" } })).toBe(false);
});
