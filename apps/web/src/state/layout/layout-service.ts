import { computeLayout } from "@tuplescope/topology/layout";
import { serveFunctions } from "../workers/rpc";

const functions = { computeLayout };

export type LayoutFunctions = typeof functions;

export default (port: MessagePort) => serveFunctions(port, functions);
