import { startWorker } from "../../../state/workers/start-worker";

startWorker(() => import("./gif-service"));
