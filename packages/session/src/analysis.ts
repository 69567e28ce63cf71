// What only trials and analysis queries need. It is imported on demand, so that a page that plays a design omits it.
export { planTrial, prepareOutcomeInSteps } from "@tuplescope/analysis";
export { answerQuery } from "@tuplescope/protocol/queries";
