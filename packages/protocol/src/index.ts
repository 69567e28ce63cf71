export * from "./events";
export * from "./heartbeat";
export * from "./reply";
export * from "./requests";
export * from "./room";
export * from "./run-client";
export * from "./session";
export * from "./storm";
