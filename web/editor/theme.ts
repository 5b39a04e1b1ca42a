// The editor's look. Its colours are the debugger's own custom properties, so it follows the theme around it.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const underline = (colour: string, style: string): Record<string, string> => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline ${style} var(${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

const chrome = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--bg)", fontSize: "12.5px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "20px", overflow: "auto" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { backgroundColor: "var(--bg)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "26px", padding: "0 8px 0 0", cursor: "pointer" },
  ".cm-breakpoints": { width: "16px", color: "var(--danger)", textAlign: "center", cursor: "pointer" },
  ".cm-breakpoints:hover": { backgroundColor: "var(--danger-soft)" },
  ".cm-currentStep": { backgroundColor: "var(--accent-soft)", boxShadow: "inset 3px 0 var(--accent)" },
  ".cm-changedLine": { backgroundColor: "var(--changed-soft)", boxShadow: "inset 3px 0 var(--changed)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "transparent", outline: "1px solid var(--muted)" },
  ".cm-searchMatch": { backgroundColor: "var(--changed-soft)", outline: "1px solid var(--changed)" },
  ".cm-lintRange-error": underline("--danger", "wavy"),
  ".cm-lintRange-warning": underline("--changed", "dashed"),
  ".cm-lintRange-info": underline("--changed", "dotted"),
  ".cm-tooltip": {
    backgroundColor: "var(--bg)",
    border: "1px solid var(--border)",
    borderRadius: "8px",
    boxShadow: "0 6px 24px rgb(0 0 0 / 0.16)",
    maxWidth: "min(480px, 90vw)",
  },
  ".cm-tooltip-hover": { overflow: "hidden auto" },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--border)" },
  ".cm-diagnostic": { padding: "8px 10px", lineHeight: "1.45" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--danger)" },
  ".cm-diagnostic-warning, .cm-diagnostic-info": { borderLeft: "3px solid var(--changed)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", padding: "4px", maxHeight: "16em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px", borderRadius: "4px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--accent)", color: "var(--bg)" },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "700" },
  ".cm-completionDetail": { fontStyle: "normal", marginLeft: "1.5em", fontSize: "11px" },
  ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
  ".cm-help": { padding: "8px 10px", lineHeight: "1.45" },
  ".cm-tooltip code": { fontFamily: "var(--mono)", fontSize: "12px" },
  ".cm-diagnostic p": { margin: "0" },
  ".cm-help > code": { display: "block", color: "var(--syn-function)" },
  ".cm-help p": { margin: "2px 0 6px" },
  ".cm-help p:last-child": { marginBottom: "0" },
  ".cm-panels": { backgroundColor: "var(--surface)", color: "var(--text)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--border)" },
  ".cm-textfield, .cm-button": {
    background: "var(--bg)",
    color: "var(--text)",
    border: "1px solid var(--border)",
    borderRadius: "6px",
    fontSize: "12px",
  },
  // iOS zooms in on a field whose text is smaller.
  "@media (pointer: coarse)": { ".cm-scroller, .cm-textfield": { fontSize: "16px", lineHeight: "22px" } },
});

const syntax = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], color: "var(--syn-keyword)" },
  { tag: [tags.typeName, tags.namespace], color: "var(--syn-type)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--syn-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--syn-number)" },
  { tag: tags.comment, color: "var(--syn-comment)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--syn-function)" },
]);

export const theme: Extension = [chrome, syntaxHighlighting(syntax)];
