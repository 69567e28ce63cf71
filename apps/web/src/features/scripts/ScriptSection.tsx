import type { ResolvedComponent } from "@tuplescope/topology";
import { Section } from "../../ui/Section";
import { changeConfig } from "../../workbench/editing/actions";
import { scriptTexts } from "./messages";
import { ScriptEditor } from "./ScriptEditor";
import { StreamsEditor } from "./StreamsEditor";

export default function ScriptSection({ component }: { component: ResolvedComponent }) {
  const { id, source, definition, inputs } = component;
  return (
    <>
      <ScriptEditor
        scriptId={id}
        kind={definition!.kind}
        code={String(source.config?.code ?? "")}
        inputFields={inputs.flatMap(({ stream }) => stream?.fields ?? [])}
        onChange={(code) => changeConfig(id, { code })}
      />
      <Section title={scriptTexts.streamsTitle()}>
        <StreamsEditor streams={source.config?.streams} onChange={(streams) => changeConfig(id, { streams })} />
      </Section>
    </>
  );
}
