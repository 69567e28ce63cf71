import { startWorker } from "../workers/start-worker";

startWorker(() => import("./layout-service"));
