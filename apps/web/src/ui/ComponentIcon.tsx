import type { Definition, IconName } from "@tuplescope/components";
import {
  BookOpen,
  Braces,
  Calculator,
  Flame,
  Funnel,
  Hash,
  Inbox,
  type LucideIcon,
  Merge,
  Pipette,
  Scissors,
  Sigma,
  Signpost,
  SquareDashed,
  Table,
  Tally5,
  TextAlignStart,
} from "lucide-react";

const ICONS: Record<IconName, LucideIcon> = {
  book: BookOpen,
  pipette: Pipette,
  calculator: Calculator,
  code: Braces,
  digits: Hash,
  flame: Flame,
  funnel: Funnel,
  inbox: Inbox,
  merge: Merge,
  placeholder: SquareDashed,
  scissors: Scissors,
  sigma: Sigma,
  signpost: Signpost,
  table: Table,
  tally: Tally5,
  text: TextAlignStart,
};

/** The icon that `definition` declares, coloured by its kind. */
export function ComponentIcon({ definition, size = 16 }: { definition: Definition; size?: number | string }) {
  const Icon = ICONS[definition.icon];
  return <Icon className="component-icon" data-kind={definition.kind} size={size} aria-hidden />;
}
