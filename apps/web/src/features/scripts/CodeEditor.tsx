import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, Prec, type Text } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { formatMessage } from "@tuplescope/core";
import { basicSetup, EditorView } from "codemirror";
import { useEffect, useEffectEvent, useRef } from "react";
import { runCommand } from "../../state/commands/commands";
import { useColorScheme } from "../../ui/color-scheme";
import { TYPING_PAUSE_MS } from "../../ui/forms/field-draft";
import { useDraft } from "../../ui/forms/use-draft";
import { scriptEditorMessages, scriptTexts } from "./messages";
import { translatedPhrases } from "./phrases/translated-phrases";
import type { ScriptFailure } from "./use-failure";

/** Idle time after the last keystroke before the syntax check runs. */
const LINT_DEBOUNCE_MS = 600;

export interface Suggestion {
  label: string;
  detail?: string;
}

interface Props {
  code: string;
  suggestions: Suggestion[];
  /** The script's error in the last run. */
  failure: ScriptFailure;
  onChange(code: string): void;
}

const externalChangeAnnotation = Annotation.define<boolean>();
const themeCompartment = new Compartment();

/** Takes precedence over the editor's own binding of the shortcut, which inserts a blank line. */
function toggleRun(): boolean {
  runCommand("run");
  return true;
}

/** Replaces the default completion keys, in which Enter accepts a suggestion instead of starting a line. */
const KEY_BINDINGS = [
  { key: "Tab", run: acceptCompletion },
  indentWithTab,
  { key: "Mod-Enter", run: toggleRun },
  { key: "Ctrl-Space", run: startCompletion },
  { key: "Escape", run: closeCompletion },
  { key: "ArrowDown", run: moveCompletionSelection(true) },
  { key: "ArrowUp", run: moveCompletionSelection(false) },
];

/** Reports the first parse error as a warning. The sandbox's parser is authoritative at run time. */
function findSyntaxErrors(doc: Text): Diagnostic[] {
  const cursor = javascriptLanguage.parser.parse(doc.toString()).cursor();
  while (cursor.next()) {
    if (cursor.type.isError)
      return [
        {
          from: cursor.from,
          to: cursor.to,
          severity: "warning",
          message: formatMessage(scriptEditorMessages.syntaxError()),
        },
      ];
  }
  return [];
}

export function CodeEditor({ code: committedCode, suggestions, failure: { cause, line }, onChange }: Props) {
  const { draft, inputProps } = useDraft({ value: committedCode, commitDelayMs: TYPING_PAUSE_MS, onChange });
  const code = inputProps.value;
  const message = cause && formatMessage(cause);
  const parentRef = useRef<HTMLDivElement>(null);
  const viewRef = useRef<EditorView>(undefined);
  const colorScheme = useColorScheme();
  const getCompletions = useEffectEvent((context: { matchBefore(pattern: RegExp): { from: number } | null }) => {
    const word = context.matchBefore(/[\p{L}\p{N}_$.]+/u);
    return word && { from: word.from, options: suggestions };
  });
  const getInitialCode = useEffectEvent(() => code);

  useEffect(() => {
    const editor = new EditorView({
      parent: parentRef.current!,
      doc: getInitialCode(),
      extensions: [
        basicSetup,
        translatedPhrases,
        autocompletion({ defaultKeymap: false }),
        Prec.high(keymap.of(KEY_BINDINGS)),
        javascript(),
        javascriptLanguage.data.of({ autocomplete: (context: never) => getCompletions(context) }),
        themeCompartment.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": scriptTexts.code(), tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state, view }) => {
          if (docChanged && !transactions.some((transaction) => transaction.annotation(externalChangeAnnotation)))
            draft.edit(state.doc.toString(), view.contentDOM, view.compositionStarted);
        }),
        EditorView.domEventObservers({
          compositionend: (_, view) => draft.edit(view.state.doc.toString(), view.contentDOM),
          blur: () => draft.handleBlur(),
        }),
      ],
    });
    viewRef.current = editor;
    return () => editor.destroy();
  }, [draft]);

  useEffect(
    () => viewRef.current!.dispatch({ effects: themeCompartment.reconfigure(colorScheme === "dark" ? oneDark : []) }),
    [colorScheme],
  );

  useEffect(() => {
    const editor = viewRef.current!;
    const expectedDoc = editor.state.toText(code);
    if (!editor.state.doc.eq(expectedDoc)) {
      const changes = { from: 0, to: editor.state.doc.length, insert: expectedDoc };
      editor.dispatch({ changes, annotations: externalChangeAnnotation.of(true) });
    }
    const showDiagnostics = (diagnostics: Diagnostic[]) => editor.dispatch(setDiagnostics(editor.state, diagnostics));
    if (message && line && line <= expectedDoc.lines) {
      const { from, to, text } = expectedDoc.line(line);
      showDiagnostics([{ from: from + Math.max(0, text.search(/\S/)), to, severity: "error", message }]);
      return;
    }
    showDiagnostics([]);
    const timer = setTimeout(() => showDiagnostics(findSyntaxErrors(editor.state.doc)), LINT_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [code, message, line]);

  return <div ref={parentRef} className="code-editor" />;
}
