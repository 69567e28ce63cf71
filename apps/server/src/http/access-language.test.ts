import Fastify from "fastify";
import { expect, test } from "vitest";
import { registerAccessControl } from "./access";

test.each([
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh-CN", true],
  ["en-US,zh-CN;q=0.5", "en", false],
  ["*", "en", false],
])("the page for a missing token answers Accept-Language %s in %s", async (languages, expectedLocale, isChinese) => {
  const app = Fastify();
  registerAccessControl(app, "secret");
  const { statusCode, body } = await app.inject({
    url: "/",
    headers: { accept: "text/html", "accept-language": languages },
  });
  expect(statusCode).toBe(403);
  expect(body).toContain(`<html lang="${expectedLocale}">`);
  expect(/\p{sc=Han}/u.test(body)).toBe(isChinese);
});
