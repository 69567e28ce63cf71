import type { Message } from "@tuplescope/core";
import { getErrorMessage } from "@tuplescope/core";
import type { FileProfile } from "@tuplescope/data";
import { useEffect, useState } from "react";
import type { ProfileRequest } from "./file-profile-service";
import { dataFileMessages } from "./messages";
import { createProfileClient } from "./profile-client";

interface ProfileState {
  progress: number;
  profile?: FileProfile;
  error?: Message;
  hasEncodingError?: boolean;
}

/** Profiles the whole file in a Web Worker, and restarts whenever the identity of `request` changes. */
export function useFileProfile(request: ProfileRequest): ProfileState {
  const [latestResponse, setLatestResponse] = useState<{ request: ProfileRequest; state: ProfileState }>();
  useEffect(() => {
    let isActive = true;
    const setState = (state: Partial<ProfileState>) =>
      isActive && setLatestResponse({ request, state: { progress: 1, ...state } });
    const client = createProfileClient({ onProgress: (progress) => setState({ progress }) });
    client.call("profileBlob", request).then(
      (result) =>
        setState(
          "profile" in result
            ? result
            : { error: dataFileMessages.wrongEncoding({ cause: result.encodingError }), hasEncodingError: true },
        ),
      (error) => setState({ error: dataFileMessages.readFailed({ cause: getErrorMessage(error) }) }),
    );
    return () => {
      isActive = false;
      client.close();
    };
  }, [request]);
  return latestResponse?.request === request ? latestResponse.state : { progress: 0 };
}
