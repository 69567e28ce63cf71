export { createProjectFiles, type ProjectFile, type ProjectFormat } from "./files";
export { streamZip } from "./zip";
