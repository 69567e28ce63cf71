import { getSettings, getTaskCount, hasMessageIds } from "../design/defaults";
import { LIMITS, MIN_QUEUE_SIZE } from "../design/limits";
import type { Topology } from "../resolution/topology";
import { problemMessages as messages } from "./messages";
import { createErrorFinding, createWarningFinding, type Finding, findFirstDuplicate } from "./problem";
import { findSlowdownProblems } from "./timing-problems";

const FORBIDDEN_NAME_CHARACTERS = /[/.:\\]/g;

export function* findDesignProblems(topology: Topology): Generator<Finding> {
  const { design, components } = topology;
  const { name, ackers, queueSize } = getSettings(design);
  const allComponents = [...components.values()];

  if (allComponents.every(({ definition }) => definition?.kind === "bolt")) {
    yield createErrorFinding("no-spout", messages.noSpout(), messages.noSpoutRemedy());
  }
  if (!name.trim() || name.search(FORBIDDEN_NAME_CHARACTERS) >= 0) {
    const sanitizedName = name.replace(FORBIDDEN_NAME_CHARACTERS, "-").trim() || "topology";
    yield createErrorFinding("bad-name", messages.badName({ name }), messages.badNameRemedy(), {
      label: messages.renameFix({ name: sanitizedName }),
      apply: (currentDesign) => ({ ...currentDesign, name: sanitizedName }),
    });
  }
  const duplicateId = findFirstDuplicate(design.components.map(({ id }) => id));
  if (duplicateId !== undefined) {
    yield createErrorFinding("duplicate-id", messages.duplicateId({ id: duplicateId }), messages.duplicateNameRemedy());
  }
  const taskCount = design.components.reduce((total, component) => total + getTaskCount(component), 0);
  if (taskCount > LIMITS.tasks) {
    yield createErrorFinding(
      "too-many-tasks",
      messages.tooManyTasks({ taskCount }),
      messages.tooManyTasksRemedy({ maxTaskCount: LIMITS.tasks }),
    );
  }
  if (queueSize < MIN_QUEUE_SIZE) {
    const params = { minQueueSize: MIN_QUEUE_SIZE };
    yield createErrorFinding(
      "queue-size",
      messages.queueTooSmall({ queueSize }),
      messages.queueTooSmallRemedy(params),
      {
        label: messages.queueSizeFix(params),
        apply: (currentDesign) => ({ ...currentDesign, queueSize: MIN_QUEUE_SIZE }),
      },
    );
  }
  if (ackers === 0 && allComponents.some(({ source }) => hasMessageIds(source))) {
    yield createWarningFinding("no-ackers", messages.noAckers(), messages.noAckersRemedy(), {
      label: messages.defaultAckersFix(),
      apply: ({ ackers: _, ...rest }) => rest,
    });
  }
  yield* findSlowdownProblems(topology);
  for (const event of design.events ?? []) {
    const ids = "rebalance" in event ? Object.keys(event.rebalance.executors ?? {}) : [];
    const unknownId = ids.find((id) => !components.has(id));
    if (unknownId === undefined) continue;
    yield createErrorFinding(
      "unknown-component",
      messages.unknownRebalanceComponent({ atSecs: event.atSecs, id: unknownId }),
      messages.unknownRebalanceComponentRemedy(),
    );
  }
}
