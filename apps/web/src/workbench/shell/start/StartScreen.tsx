import { Button } from "@mantine/core";
import { GraduationCap, type LucideIcon, PencilRuler, Upload } from "lucide-react";
import { runCommand } from "../../../state/commands/commands";
import { togglePalette, useUi } from "../../../state/view/store";
import { startTexts } from "./messages";
import "./start.css";

interface CardProps {
  icon: LucideIcon;
  title: string;
  help: string;
  actions: [label: string, run: () => void][];
}

function StartCard({ icon: Icon, title, help, actions }: CardProps) {
  return (
    <section className="start-card" aria-label={title}>
      <h3>
        <Icon size={20} /> {title}
      </h3>
      <p className="muted">{help}</p>
      {actions.map(([label, run], index) => (
        <Button key={label} variant={index === 0 ? "filled" : "default"} onClick={run}>
          {label}
        </Button>
      ))}
    </section>
  );
}

/** Covers the canvas of an empty design. Once the palette is expanded, only a hint remains. */
export default function StartScreen() {
  if (useUi((state) => state.isPaletteExpanded)) return <p className="start-screen muted">{startTexts.drawHint()}</p>;
  return (
    <div className="start-screen">
      <h2>{startTexts.title()}</h2>
      <div className="start-cards">
        <StartCard
          icon={GraduationCap}
          title={startTexts.learn()}
          help={startTexts.learnHelp()}
          actions={[
            [startTexts.lessons(), () => runCommand("lessons")],
            [startTexts.examples(), () => runCommand("examples")],
          ]}
        />
        <StartCard
          icon={PencilRuler}
          title={startTexts.draw()}
          help={startTexts.drawHelp()}
          actions={[[startTexts.openPalette(), togglePalette]]}
        />
        <StartCard
          icon={Upload}
          title={startTexts.bring()}
          help={startTexts.bringHelp()}
          actions={[
            [startTexts.importCode(), () => runCommand("import")],
            [startTexts.openFile(), () => runCommand("open")],
          ]}
        />
      </div>
    </div>
  );
}
