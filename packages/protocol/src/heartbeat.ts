/** The interval between a server's pings on each socket. */
export const PING_INTERVAL_MS = 2000;

/**
 * Time without a ping or pong after which a peer is reported as unreachable. The socket stays open until Socket.IO's
 * much longer `pingTimeout`, so that a large message on a slow network is not aborted and resent for ever.
 */
export const SILENCE_TIMEOUT_MS = 5000;
