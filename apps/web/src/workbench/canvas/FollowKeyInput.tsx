import { CloseButton, TextInput } from "@mantine/core";
import { Crosshair } from "lucide-react";
import { canFollowKey, followKey } from "../../state/run/controls";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { FollowingLabel, useHasNoMatches } from "./FollowingLabel";
import { followTexts as texts } from "./messages";

const FollowHint = createLazyComponent(() => import("./follow-hint/FollowHint"));

export const FOLLOW_INPUT_ID = "follow-input";

export function FollowKeyInput() {
  const key = useRun((state) => state.followedKey);
  const hasNoMatches = useHasNoMatches();
  const readOnly = useUi((state) => state.readOnly);
  return (
    <>
      {!readOnly && (
        <TextInput
          id={FOLLOW_INPUT_ID}
          aria-label={texts.input()}
          placeholder={texts.input()}
          w={140}
          leftSection={<Crosshair size={14} />}
          onKeyDown={({ key: pressedKey, currentTarget: input }) => {
            if (pressedKey !== "Enter") return;
            followKey(input.value ? [input.value] : undefined);
            input.value = "";
          }}
        />
      )}
      {key && (
        <FollowingLabel followedKey={key}>
          {canFollowKey() && <CloseButton size="sm" aria-label={texts.stop()} onClick={() => followKey(undefined)} />}
        </FollowingLabel>
      )}
      {key && hasNoMatches && !readOnly && <FollowHint followedKey={key} />}
    </>
  );
}
