import { startWorker } from "../../state/workers/start-worker";

startWorker(() => import("./import-export-service"));
