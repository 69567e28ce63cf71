export * from "../../core/src/values/format";
export * from "../../core/src/values/java-hash";
export * from "../../core/src/values/key-index";
export * from "../../core/src/values/random";
export * from "../../core/src/values/top-k";
export * from "../../core/src/values/value";
export * from "../../core/src/values/zipf";
export * from "./messages";
