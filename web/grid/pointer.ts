// Choosing cells with a mouse or a finger. A tap gives the same events as a click.

import { activate, finishTyping, openForm, startTyping, toggle } from "./actions";
import { type Cursor, FAR } from "./cursor";

function cellUnder({ target }: MouseEvent) {
  const cell = (target as Element).closest<HTMLElement>("[data-across]");
  if (!cell) return undefined;
  const isHead = cell.dataset.across === "head";
  return {
    down: Number(cell.parentElement!.dataset.down),
    across: isHead ? FAR : Number(cell.dataset.across),
    isHead,
  };
}

export function followPointer(grid: HTMLElement, cursor: Cursor, signal: AbortSignal) {
  let [isDragging, wasActive, isTouch] = [false, false, false];

  function pressed(event: MouseEvent) {
    const cell = cellUnder(event);
    if (!cell) return;
    event.preventDefault();
    void finishTyping(cursor);
    grid.focus({ preventScroll: true });
    const { down, across } = cursor.at.value;
    [isDragging, wasActive] = [event.button === 0, down === cell.down && across === cell.across];
    if (event.button !== 0 && cursor.covers(cell)) return;
    if (!cell.isHead) cursor.select(event.shiftKey ? cursor.at.value : cell, cell);
    else if ((event.target as Element).closest(".grid-open"))
      cursor.select({ down: cell.down, across });
    else cursor.select({ down: event.shiftKey ? down : cell.down, across: 0 }, cell);
  }

  function dragged(event: MouseEvent) {
    const cell = cellUnder(event);
    isDragging &&= event.buttons === 1;
    if (!isDragging || !cell) return;
    if (cell.isHead) cursor.select(cursor.at.value, { ...cursor.corner.value, down: cell.down });
    else cursor.moveTo(cell, true);
  }

  /** The corner, which is before the first column, stands for them all. */
  function selectColumn(across: number, stretches: boolean) {
    cursor.select(
      { down: 0, across: stretches ? cursor.at.value.across : across },
      { down: FAR, across: across < 0 ? FAR : across },
    );
    grid.focus({ preventScroll: true });
  }

  function clicked(event: MouseEvent) {
    const [cell, target] = [cellUnder(event), event.target as Element];
    const heading = target.closest(".tabulator-col");
    if (heading)
      selectColumn(
        [...grid.querySelectorAll(".tabulator-col")].indexOf(heading) - 1,
        event.shiftKey,
      );
    if (!cell || event.shiftKey) return;
    if (target.closest(".grid-open")) openForm(cursor);
    else if (cell.isHead) return;
    else if (target.closest(".grid-tick")) toggle(cursor);
    else if (target.closest(".grid-more")) startTyping(cursor);
    else if (wasActive && (isTouch || event.detail === 2)) activate(cursor);
  }

  grid.addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), {
    signal,
  });
  grid.addEventListener("mousedown", pressed, { signal });
  grid.addEventListener("mouseover", dragged, { signal });
  grid.addEventListener("click", clicked, { signal });
}
