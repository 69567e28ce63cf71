import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import fastifyHelmet, { type FastifyHelmetOptions } from "@fastify/helmet";
import { formatMessage, type Message, type Translation, translateMessage } from "@tuplescope/core";
import { EMBED_PATH, PLAYER_DIRECTORY } from "@tuplescope/pages/format";
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyInstance, FastifyReply } from "fastify";
import { httpMessages } from "./messages";
import { loadRequestTranslation } from "./request-language";

const LOOPBACK_PATTERN = /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i;

const PLAYER_SCRIPT_PATTERN = new RegExp(`^/${PLAYER_DIRECTORY}/design/[\\w-]+\\.js$`);

export function isLoopback(hostname: string): boolean {
  return LOOPBACK_PATTERN.test(hostname);
}

export function generateToken(): string {
  return randomBytes(18).toString("base64url");
}

function isSameSecret(candidate: string | null | undefined, secret: string): boolean {
  const [candidateBytes, secretBytes] = [Buffer.from(candidate ?? ""), Buffer.from(secret)];
  return candidateBytes.length === secretBytes.length && timingSafeEqual(candidateBytes, secretBytes);
}

/** Includes the port, because cookies are not scoped by port and one machine may run several servers. */
function getCookieName(request: IncomingMessage): string {
  return `tuplescope-${request.socket.localPort}`;
}

function getUrlToken({ url = "" }: IncomingMessage): string | null {
  return new URLSearchParams(url.slice(url.indexOf("?") + 1)).get("token");
}

function isCrossOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && origin.replace(/^https?:\/\//, "") !== host;
}

/**
 * Returns the reason to reject `request`, or undefined if it is allowed. If `token` is undefined, only loopback host
 * names are accepted, which prevents DNS rebinding.
 */
export function getAccessError(
  request: IncomingMessage,
  token: string | undefined,
  describeInvalidToken: () => Message = httpMessages.missingToken,
): Message | undefined {
  const { host = "", cookie = "" } = request.headers;
  // A sandboxed frame may request the embed's scripts with `Origin: null`.
  if (isCrossOrigin(request) && !PLAYER_SCRIPT_PATTERN.test(request.url ?? "")) return httpMessages.crossOrigin();
  if (token === undefined) return isLoopback(host.replace(/:\d+$/, "")) ? undefined : httpMessages.foreignHost();
  const cookieToken = parseCookie(cookie)[getCookieName(request)];
  const isAuthorized = isSameSecret(getUrlToken(request), token) || isSameSecret(cookieToken, token);
  return isAuthorized ? undefined : describeInvalidToken();
}

const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    // The defaults include upgrade-insecure-requests, which would break a classroom's plain HTTP.
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", "data:", "blob:"],
      fontSrc: ["'self'", "data:"],
      connectSrc: ["'self'", "data:"],
      frameAncestors: ["'none'"],
      baseUri: ["'self'"],
    },
  },
  xFrameOptions: { action: "deny" },
  // These three need HTTPS. Over plain HTTP, browsers ignore them or log a warning.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Any page may frame the embed. It runs designs in its own workers, and can send no request to this server's API. */
const EMBED_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  "img-src 'self' data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Relaxes the security headers if `path` is the embed or one of its scripts, which hold nothing of this server's. */
function allowEmbedding(path: string, reply: FastifyReply): void {
  if (path === `/${EMBED_PATH}`) reply.removeHeader("x-frame-options").header("content-security-policy", EMBED_POLICY);
  // In a sandboxed frame, the embed's own scripts are cross-origin.
  if (path === `/${EMBED_PATH}` || PLAYER_SCRIPT_PATTERN.test(path))
    reply.header("cross-origin-resource-policy", "cross-origin");
}

/** Returns a page that is legible on a phone. `error` is not escaped, so it must hold no text from the request. */
function formatErrorPage(error: Message, translation: Translation | undefined): string {
  return `<!doctype html>
<html lang="${translation?.locale ?? "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Tuplescope</title>
<main style="max-width: 30rem; margin: 25vh auto; padding: 0 1.5rem; font: 1rem/1.5 system-ui, sans-serif">
<h1>Tuplescope</h1>
<p>${translateMessage(error, translation)}</p>
</main>
</html>`;
}

/** Sets the security headers on every response, and responds with 403 if `getAccessError` rejects a request. */
export function registerAccessControl(
  app: FastifyInstance,
  token: string | undefined,
  describeInvalidToken?: () => Message,
): void {
  app.register(fastifyHelmet, SECURITY_HEADERS);
  app.addHook("onSend", async ({ url }, reply) => allowEmbedding(url.split("?")[0]!, reply));
  app.addHook("onRequest", async ({ raw }, reply) => {
    const accessError = getAccessError(raw, token, describeInvalidToken);
    if (accessError && raw.headers.accept?.includes("text/html")) {
      return reply
        .code(403)
        .type("text/html")
        .send(formatErrorPage(accessError, await loadRequestTranslation(raw)));
    }
    if (accessError) return reply.code(403).type("text/plain").send(formatMessage(accessError));
    if (token === undefined || !raw.url?.startsWith("/?") || !getUrlToken(raw)) return;
    // Moves the token to a cookie, so that it does not appear in copied links and screenshots.
    const cookie = { name: getCookieName(raw), value: token, path: "/", httpOnly: true, sameSite: "lax" } as const;
    return reply.header("set-cookie", stringifySetCookie(cookie)).redirect("/");
  });
}
