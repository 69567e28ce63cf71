export { EngineSession } from "./engine-session";
export { openHost } from "./open-host";
export type { Platform } from "./platform";
export { serveSession } from "./serve-session";
