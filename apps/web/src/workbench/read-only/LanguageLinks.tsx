import { listOtherLanguages, switchLanguage } from "../../ui/language/load-language";

/** The language switch of a page that has no menu. */
export function LanguageLinks() {
  return listOtherLanguages().map(({ locale, name }) => (
    <button key={locale} type="button" className="link" lang={locale} onClick={() => switchLanguage(locale)}>
      {name}
    </button>
  ));
}
