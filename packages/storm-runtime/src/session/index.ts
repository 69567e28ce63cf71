export { StormSession } from "./storm-session";
