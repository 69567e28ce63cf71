import type { Feature } from "../../state/registry/features";
import { listOtherLanguages, switchLanguage } from "../../ui/language/load-language";

/** Each command's label is in the language that it selects, so that a reader of that language finds it. */
export const languageFeature: Feature = {
  commands: listOtherLanguages().map(({ locale, name }) => ({
    id: `language-${locale}`,
    group: "help",
    label: name,
    allowInReadOnly: true,
    run: () => switchLanguage(locale),
  })),
};
