import { formatMessage } from "@tuplescope/core";
import type { Verification, VerifiedComponent } from "@tuplescope/storm-runtime/verify";

function toComponentJson(component: VerifiedComponent) {
  return {
    id: component.id,
    why: component.reason && formatMessage(component.reason),
    tasks: component.tasks.map((task) => ({
      id: task.id,
      builtin: task.builtin,
      storm: task.storm,
      differences: task.differences.map(formatMessage),
    })),
    findings: component.findings.map((finding) => ({
      claim: formatMessage(finding.claim),
      breach: finding.violation && formatMessage(finding.violation),
    })),
    agrees: component.status === "agree",
    status: component.status,
    notCompared: component.uncompared.map(formatMessage),
  };
}

/** Serializes the output of `verify --json`. Its keys are a public format. */
export function serializeVerification(verification: Verification): string {
  return JSON.stringify({
    agrees: verification.status === "agree",
    status: verification.status,
    components: verification.components.map(toComponentJson),
    notes: verification.notes.map(formatMessage),
  });
}
