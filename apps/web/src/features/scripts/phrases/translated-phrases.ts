import { EditorState } from "@codemirror/state";
import { editorPhrases } from "./messages";

/** Translates CodeMirror's own texts, such as those of its search panel. */
export const translatedPhrases = EditorState.phrases.of(
  Object.fromEntries(Object.values(editorPhrases).map((getText) => [getText.template, getText()])),
);
