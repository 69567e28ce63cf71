import { type ComponentProps, type ComponentType, createElement, type ReactNode, Suspense } from "react";
import { type Feature, features } from "../../state/registry/features";

type SlotName =
  | "ComponentSection"
  | "EdgeSection"
  | "GroupingSection"
  | "ScriptRoute"
  | "DesignSection"
  | "TopicAction"
  | "NodeNote"
  | "ToolbarItem"
  | "LessonSection";

/**
 * Renders every feature's component for the extension point `name`. `children` follow them, and wait for any that is
 * still loading, whose arrival would otherwise move a control during a click.
 */
export function Slot<Name extends SlotName>({
  name,
  children,
  ...props
}: { name: Name; children?: ReactNode } & ComponentProps<Required<Feature>[Name]>) {
  const views = features.flatMap((feature) => (feature[name] as ComponentType<object> | undefined) ?? []);
  return createElement(Suspense, null, ...views.map((View) => createElement(View, props)), children);
}
