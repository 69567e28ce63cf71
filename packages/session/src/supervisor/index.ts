export { messages as supervisorMessages } from "./messages";
export { createRunOptions } from "./run-options";
export { SessionSupervisor } from "./session-supervisor";
export * from "./timeouts";
