export * from "./controls";
export * from "./create-page";
export * from "./embed";
export * from "./extensions";
export * from "./format";
