import type { StandInData } from "./data";
import type { StandInStream } from "./streams";

export { type FieldMapping, getDataColumns } from "./data";
export { addDerivedFields, findDerivedFields } from "./derived-fields";
export { findRecordedColumn, type RecordedKeys } from "./recorded-keys";
export type { StandInSample } from "./sample";
export { MAX_STREAM_RATIO, type StandInStream } from "./streams";

export type StandInConfig = StandInData & { streams: StandInStream[]; repeat?: boolean };
export type { StandInWindow } from "./window";
