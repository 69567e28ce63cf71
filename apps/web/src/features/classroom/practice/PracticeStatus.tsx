import { Button } from "@mantine/core";
import { ROOM_PATHS } from "@tuplescope/protocol";
import { useEffect } from "react";
import { practiceTexts } from "./messages";
import { startPractice, usePractice } from "./store";
import "./practice.css";

/** The toolbar item of a student's own copy. It joins the room when it is first mounted. */
export default function PracticeStatus() {
  useEffect(startPractice, []);
  const areRunsDisabled = usePractice((state) => state.presenterState?.practice === false);
  return (
    <>
      <Button component="a" variant="default" href={ROOM_PATHS.watch} aria-label={practiceTexts.backLabel()}>
        {practiceTexts.back()}
      </Button>
      {areRunsDisabled && <span className="practice-disabled">{practiceTexts.runsDisabled()}</span>}
    </>
  );
}
