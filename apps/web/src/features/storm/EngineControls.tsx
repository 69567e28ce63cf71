import { NativeSelect } from "@mantine/core";
import { BadgeCheck } from "lucide-react";
import { setEngine } from "../../state/run/controls";
import { useRun } from "../../state/run/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { requireServer } from "../../workbench/server-required/require-server";
import { CommandIcon } from "../../workbench/widgets/CommandIcon";
import { stormCommandTexts as texts } from "./messages";

const ENGINE_OPTIONS = [
  { value: "builtin", label: texts.builtInEngine() },
  { value: "storm", label: "Storm" },
];

const selectStormEngine = requireServer(() => setEngine("storm"), {
  title: texts.runTitle(),
  command: "tuplescope run FILE --engine storm",
  needsJava: true,
});

export function EngineControls() {
  const engine = useRun((state) => state.engine);
  return (
    <>
      <NativeSelect
        aria-label={texts.engine()}
        title={texts.engineHelp()}
        value={engine}
        data={ENGINE_OPTIONS}
        onChange={({ target }) =>
          target.value === "storm" ? runAndReportErrors(selectStormEngine) : setEngine("builtin")
        }
      />
      <CommandIcon id="verify" icon={BadgeCheck} />
    </>
  );
}
