// The editor in the page's own colours, light or dark. Custom properties reach into its shadow root.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const control = {
  border: "1px solid var(--line)",
  borderRadius: "6px",
  background: "var(--surface)",
  color: "inherit",
  font: "inherit",
  padding: "0.25rem 0.5rem",
};
const wash = (colour: string, share: number) =>
  `color-mix(in srgb, var(--${colour}) ${share}%, transparent)`;

const frame = EditorView.theme({
  "&": { height: "100%", background: "var(--surface)", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code)", fontSize: "var(--code-size)", lineHeight: "1.6" },
  ".cm-content": { padding: "0.75rem 0" },
  ".cm-cursor": { borderLeft: "2px solid var(--text)" },
  ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.75rem" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused :is(.cm-activeLine, .cm-activeLineGutter)": { background: wash("accent", 11) },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: wash("focus", 26) },
  ".cm-selectionMatch": { background: wash("focus", 12) },
  ".cm-searchMatch": { background: wash("accent", 40) },
  ".cm-foldPlaceholder": { ...control, padding: "0 0.375rem" },
  ".cm-panels": { borderColor: "var(--line)", background: "var(--sunk)", color: "inherit" },
  ".cm-panel.cm-search": { padding: "0.375rem 2rem 0.375rem 1rem" },
  ".cm-panel.cm-search [name=close]": {
    top: "0.375rem",
    right: "0.75rem",
    color: "inherit",
    fontSize: "1.25rem",
  },
  ".cm-textfield, .cm-button": control,
  ".cm-tooltip": {
    ...control,
    maxWidth: "28rem",
    padding: "0",
    overflow: "hidden",
    boxShadow: "var(--lifted)",
  },
  ".cm-diagnostic": { padding: "0.5rem 0.75rem" },
  ".cm-lintRange-error": { backgroundColor: wash("error", 14) },
  ".cm-lintRange-warning": { backgroundColor: wash("warning", 14) },
});

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--focus)" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--clean)" },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: "var(--warning)" },
  {
    tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace, tags.meta],
    color: "var(--muted)",
  },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const theme = [frame, syntaxHighlighting(colours)];
