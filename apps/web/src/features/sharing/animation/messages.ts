import { defineMessages } from "@tuplescope/core";

export const animationMessages = defineMessages("webAnimation", {
  recording: "Recording a few seconds of the run…",
  encoding: "Making the GIF…",
  interrupted: "The recording was cancelled, because the run stopped or its design changed.",
  tooLarge:
    "This design is too large for an animated GIF: legible text would need {width, number} × {height, number} pixels, and the limit is {maxPixels, number} in all. Save the canvas as a picture instead.",
});
