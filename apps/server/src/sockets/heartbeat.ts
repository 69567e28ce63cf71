import { SILENCE_TIMEOUT_MS } from "@tuplescope/protocol";
import type { Socket } from "socket.io";

/**
 * Calls `onChange(false)` when `socket` disconnects or sends no pong for `SILENCE_TIMEOUT_MS`, and `onChange(true)` on
 * the first pong after a silence.
 */
export function monitorHeartbeat(socket: Socket, onChange: (isResponsive: boolean) => void): void {
  let wasResponsive = true;
  const setResponsive = (isResponsive: boolean) => {
    if (isResponsive === wasResponsive) return;
    wasResponsive = isResponsive;
    onChange(isResponsive);
  };
  const silenceTimer = setTimeout(setResponsive, SILENCE_TIMEOUT_MS, false).unref();
  const handlePong = () => {
    silenceTimer.refresh();
    setResponsive(true);
  };
  socket.conn.on("heartbeat", handlePong);
  socket.once("disconnect", () => {
    socket.conn.off("heartbeat", handlePong);
    clearTimeout(silenceTimer);
    setResponsive(false);
  });
}
