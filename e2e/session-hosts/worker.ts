import { serveSessionInWorker } from "@tuplescope/session/worker-host";

serveSessionInWorker();
