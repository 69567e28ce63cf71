import { GROUPING_NAMES, GROUPINGS, GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { type Control, listControls } from "@tuplescope/pages";
import {
  CUSTOM_GROUPING,
  type Design,
  getExecutorCount,
  getTaskCount,
  isScriptedEdge,
  LIMITS,
  setGrouping,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import { getControlLabel } from "../../features/publishing/controls/control-label";
import { editDesign, useDesign } from "../../state/design/store";
import { setSpeed } from "../../state/run/controls";
import { listSpeedOptions, parseSpeed } from "../../state/run/run-action";
import { useRun } from "../../state/run/store";
import { canvasTexts } from "../../workbench/canvas/messages";
import { playerTexts } from "./messages";

type ControlProps<Type> = Extract<Control, { type: Type }> & { initialDesign: Design; label: string };

function GroupingControl({ edgeIndex, initialDesign, label }: ControlProps<"grouping">) {
  const value = useDesign(({ design }) => design.edges[edgeIndex]!.grouping ?? GROUPINGS_BY_ROLE.default);
  const { grouping: initialGrouping, routeAs, imported } = initialDesign.edges[edgeIndex]!;
  // A direct grouping needs a sender that names its targets, and such a sender works with no other.
  const isDirect = (name: Grouping) => GROUPINGS[name].routesBy === "sender";
  const isInitiallyDirect = GROUPING_NAMES.some((name) => name === initialGrouping && isDirect(name));
  // A page holds the sandbox only if its design has a script.
  const isOffered = (name: Grouping) =>
    GROUPINGS[name].routesBy === "code"
      ? isScriptedEdge(initialDesign.edges[edgeIndex]!)
      : isInitiallyDirect || !isDirect(name);
  const selectGrouping = (name: string) =>
    editDesign((design) =>
      name === CUSTOM_GROUPING
        ? updateEdge(design, edgeIndex, { grouping: name, routeAs, imported })
        : setGrouping(design, edgeIndex, name as Grouping),
    );
  return (
    <label>
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => selectGrouping(currentTarget.value)}>
        {initialGrouping === CUSTOM_GROUPING && <option value={CUSTOM_GROUPING}>{canvasTexts.customGrouping()}</option>}
        {GROUPING_NAMES.filter(isOffered).map((name) => (
          <option key={name} value={name}>
            {formatMessage(GROUPINGS[name].label)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Keeps one executor for each task if the author's design has that, and otherwise keeps its executor count. */
function TaskCountControl({ componentId: id, initialDesign, label }: ControlProps<"tasks">) {
  const findComponent = ({ components }: Design) => components.find((component) => component.id === id)!;
  const taskCount = useDesign(({ design }) => getTaskCount(findComponent(design)));
  const initialComponent = findComponent(initialDesign);
  const initialExecutorCount = getExecutorCount(initialComponent);
  const maxExecutorCount = initialExecutorCount < getTaskCount(initialComponent) ? initialExecutorCount : Infinity;
  const renderButton = (tasks: number, sign: string, buttonLabel: string) => (
    <button
      type="button"
      className="option player-icon"
      aria-label={buttonLabel}
      disabled={tasks < 1 || tasks > LIMITS.tasksPerComponent}
      onClick={() =>
        editDesign((design) => updateComponent(design, id, { tasks, executors: Math.min(tasks, maxExecutorCount) }))
      }
    >
      {sign}
    </button>
  );
  return (
    <div>
      <span>{label}</span>
      {renderButton(taskCount - 1, "−", canvasTexts.fewer({ setting: "tasks", id }))}
      <output aria-label={label}>{taskCount}</output>
      {renderButton(taskCount + 1, "+", canvasTexts.more({ setting: "tasks", id }))}
    </div>
  );
}

function SpeedControl({ label }: { label: string }) {
  const speed = useRun((state) => state.speed);
  return (
    <select
      aria-label={label}
      value={speed}
      onChange={({ currentTarget }) => setSpeed(parseSpeed(currentTarget.value))}
    >
      {listSpeedOptions().map(({ value, label: optionLabel }) => (
        <option key={value} value={value}>
          {optionLabel}
        </option>
      ))}
    </select>
  );
}

/** The controls that the author has picked by `names`. */
export function Controls({ initialDesign, names }: { initialDesign: Design; names: string[] }) {
  const controls = listControls(initialDesign).filter(({ name }) => names.includes(name));
  if (controls.length === 0) return null;
  return (
    <fieldset className="player-controls" aria-label={playerTexts.settings()}>
      {controls.map((control) => {
        const props = { initialDesign, label: getControlLabel(control, initialDesign) };
        if (control.type === "grouping") return <GroupingControl key={control.edgeIndex} {...control} {...props} />;
        if (control.type === "tasks") return <TaskCountControl key={control.name} {...control} {...props} />;
        return <SpeedControl key={control.name} label={props.label} />;
      })}
    </fieldset>
  );
}
