import { Section } from "../../ui/Section";
import { AdviceCards } from "./AdviceCards";
import { useAdvice } from "./advice-store";
import { adviceTexts as texts } from "./texts/messages";

/** Shows the advice for `component`, filtered to the input with index `edge` if that is set. */
export default function AdviceSection({ component, edge }: { component: string; edge?: number }) {
  const advice = useAdvice((state) => state.advice).filter(
    (adviceItem) => adviceItem.component === component && (edge === undefined || adviceItem.edges.includes(edge)),
  );
  return (
    advice.length > 0 && (
      <Section title={texts.title()}>
        <AdviceCards advice={advice} />
      </Section>
    )
  );
}
