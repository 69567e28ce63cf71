import { CodedError, InputError } from "@tuplescope/core";
import { getDataFileRecord } from "@tuplescope/data";
import type { Design } from "@tuplescope/topology";
import { create } from "zustand";
import { hasServer } from "../../state/server/deployment";
import { serverMessages } from "../../state/server/messages";
import { dataFileMessages } from "./messages";
import { getStoredFile } from "./stored-files";

/** Upload progress, from 0 to 1, of each file that a run is waiting for, keyed by SHA-256. */
export const useUploadProgress = create<Record<string, number | undefined>>(() => ({}));
const pendingUploads = new Map<string, Promise<string>>();

/** Uploads `file` and returns its SHA-256. Uses `XMLHttpRequest`, because `fetch` cannot report upload progress. */
export function uploadFile(file: Blob, onProgress: (progress: number) => void, signal?: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/uploads");
    request.setRequestHeader("content-type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      if (request.status === 200) resolve(request.response.id);
      else reject(new CodedError(request.response?.error ?? serverMessages.unreachable()));
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}

export async function isOnServer(sha256: string | undefined): Promise<boolean> {
  if (sha256 === undefined || !hasServer) return false;
  const response = await fetch(`/api/uploads/${sha256}`).catch(() => undefined);
  if (!response) throw new CodedError(serverMessages.unreachable());
  const body = await response.json().catch(() => undefined);
  if (!response.ok) throw new CodedError(body?.error ?? serverMessages.requestRefused({ status: response.status }));
  return body.kept;
}

/** Deduplicates concurrent uploads of one file, since every edit restarts the run. */
function uploadFileOnce(sha256: string, file: Blob): Promise<string> {
  return pendingUploads.getOrInsertComputed(sha256, () =>
    uploadFile(file, (progress) => useUploadProgress.setState({ [sha256]: progress })).finally(() => {
      pendingUploads.delete(sha256);
      useUploadProgress.setState({ [sha256]: undefined });
    }),
  );
}

/**
 * Uploads the files of `design` that the server lacks, for example after a server restart. The static site uploads
 * nothing: its runs read this browser's storage, where a file's id is its SHA-256 too.
 *
 * @returns The spout id and the upload id for each data file.
 * @throws If neither the server nor this browser has a file.
 */
export async function uploadMissingFiles(design: Design): Promise<[spout: string, upload: string][]> {
  const uploads: [string, string][] = [];
  for (const spout of design.components) {
    const file = getDataFileRecord(spout);
    if (!file) continue;
    if (await isOnServer(file.sha256)) {
      uploads.push([spout.id, file.sha256!]);
      continue;
    }
    const blob = await getStoredFile(file.sha256);
    if (!blob) throw new InputError(dataFileMessages.missingForRun({ id: spout.id, name: file.name }));
    uploads.push([spout.id, hasServer ? await uploadFileOnce(file.sha256!, blob) : file.sha256!]);
  }
  return uploads;
}
