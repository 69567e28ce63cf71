export * from "./consumer";
export * from "./partitioner";
export * from "./producer";
export * from "./record-fields";
export * from "./topic-factory";
export * from "./topic-log";
