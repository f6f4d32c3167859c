// A long line of YAML wraps under its own start, so that the nesting can still be read.

import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const indents = new MatchDecorator({
  regexp: /^ *(?:- )?\S/g,
  decorate(add, from, to) {
    const hang = `${to - from + 1}ch`;
    add(
      from,
      from,
      Decoration.line({
        attributes: { style: `text-indent: -${hang}; padding-left: calc(${hang} + 6px)` },
      }),
    );
  },
});

export const hangingIndents = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged)
        this.decorations = indents.createDeco(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
