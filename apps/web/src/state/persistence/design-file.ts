import { type Design, formatDesign, getSettings } from "@tuplescope/topology";
import { downloadFile } from "../../ui/platform/transfer";

export function saveDesignFile(design: Design): void {
  downloadFile(`${getSettings(design).name}.tuplescope.json`, formatDesign(design), "application/json");
}
