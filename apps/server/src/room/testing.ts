/** Requests the watch page as a new browser does. Returns options for `connectClient` that carry its student cookie. */
export async function loadRoomPage(roomUrl: string) {
  const { origin, search } = new URL(roomUrl);
  const { headers } = await fetch(`${origin}/watch${search}`, { method: "HEAD" });
  return { extraHeaders: { cookie: headers.getSetCookie()[0]!.split(";")[0]! } };
}
