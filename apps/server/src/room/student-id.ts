import { randomUUID } from "node:crypto";
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Socket } from "socket.io";
import { z } from "zod";

const COOKIE_NAME = "tuplescope-student";
/** Longer than a class, so that the id also survives a restart of the browser. */
const COOKIE_MAX_AGE_SECONDS = 12 * 3600;

const readStudentId = (cookieHeader = "") => z.uuid().safeParse(parseCookie(cookieHeader)[COOKIE_NAME]).data;

/** Gives the browser a random id in a cookie, or renews the id that it has. */
export function setStudentCookie({ headers }: FastifyRequest, reply: FastifyReply): void {
  const value = readStudentId(headers.cookie) ?? randomUUID();
  const options = { path: "/", httpOnly: true, sameSite: "lax", maxAge: COOKIE_MAX_AGE_SECONDS } as const;
  reply.header("set-cookie", stringifySetCookie({ name: COOKIE_NAME, value, ...options }));
}

/** Returns the id that all tabs of one browser share, or undefined if `socket` was not opened by a room's page. */
export const getStudentId = (socket: Socket) => readStudentId(socket.handshake.headers.cookie);
