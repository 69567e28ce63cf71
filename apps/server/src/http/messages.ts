import { defineMessages } from "@tuplescope/core";

export const httpMessages = defineMessages("http", {
  crossOrigin: "Requests from other sites are refused.",
  foreignHost: "The host name in the request is not served. Use localhost.",
  missingToken: "Open the address that tuplescope printed, with its token.",
  missingContentLength: "An upload must have a Content-Length header.",
  uploadQuotaExceeded:
    "The server has no space for this file: it stores up to {maxGb, number} GB of data until it is restarted.",
  uploadWriteFailed: "The server could not store the file ({errorCode}).",
  uploadNotFound: 'The server does not have the data file of "{componentId}". Upload it again.',
});
