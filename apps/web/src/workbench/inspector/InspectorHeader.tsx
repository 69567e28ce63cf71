import { Trash2 } from "lucide-react";
import { CommandIcon } from "../widgets/CommandIcon";

/** The inspector's header: the selection's kind and title, and the delete button. */
export function InspectorHeader({ kind, title }: { kind: string; title: string }) {
  return (
    <header className="inspector-header">
      <div>
        <span className="caption">{kind}</span>
        <h2>{title}</h2>
      </div>
      <CommandIcon id="delete" icon={Trash2} />
    </header>
  );
}
