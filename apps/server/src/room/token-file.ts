import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isRoomToken } from "./urls";

/** A token outlives its server by this long: enough for a restart, and not until the next class. */
const TOKEN_RETENTION_MS = 30 * 60_000;
/** A killed server cannot record its exit time, so a running one rewrites the file at this interval. */
const RENEWAL_INTERVAL_MS = 60_000;

export function getTokenDirectory(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "tuplescope", "rooms");
}

const getTokenPath = (port: number) => join(getTokenDirectory(), `${port}.token`);

const isExpired = (path: string) =>
  Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > TOKEN_RETENTION_MS;

/** Returns the token of the last room on `port`, or undefined if its file is missing, expired or invalid. */
export function readRecentToken(port: number): string | undefined {
  const path = getTokenPath(port);
  try {
    const token = readFileSync(path, "utf8");
    return isRoomToken(token) && !isExpired(path) ? token : undefined;
  } catch {
    return undefined;
  }
}

function writeToken(port: number, token: string): void {
  const directory = getTokenDirectory();
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeFileSync(getTokenPath(port), token, { mode: 0o600 });
  const paths = readdirSync(directory).map((name) => join(directory, name));
  for (const path of paths.filter(isExpired)) rmSync(path, { force: true });
}

/**
 * Keeps `token` on disk for `readRecentToken` while this process runs, and deletes expired tokens.
 *
 * @param onError Called at most once, with the code of the first error. The token is then no longer renewed.
 */
export function persistToken(port: number, token: string, onError: (errorCode: string) => void): void {
  try {
    writeToken(port, token);
    setTimeout(persistToken, RENEWAL_INTERVAL_MS, port, token, onError).unref();
  } catch (error) {
    onError((error as NodeJS.ErrnoException).code ?? "");
  }
}
