import { startWorker } from "../../state/workers/start-worker";

startWorker(() => import("./file-profile-service"));
