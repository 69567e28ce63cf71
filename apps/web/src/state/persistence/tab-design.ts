import { createStorageEntry } from "../../ui/platform/web-storage";

/** The design that a reload of this tab reopens: the id of a record, or else a design that has no record. */
export const tabDesignId = createStorageEntry<string>("sessionStorage", "design");
export const tabTransientDesign = createStorageEntry<unknown>("sessionStorage", "transient-design");
