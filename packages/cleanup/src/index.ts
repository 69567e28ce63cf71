export { bindProcessGroup, killProcessGroup } from "./process-group";
export { TempDirectory } from "./temp-directory";
