import { defineMessages } from "@tuplescope/core";

export const serverMessages = defineMessages("webServer", {
  unreachable: "The Tuplescope server cannot be reached. Check that it is still running.",
  connectionLost: "The connection to the server was lost.",
  requestRefused: "The server refused the request with HTTP status {status}.",
});
