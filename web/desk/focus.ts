// A button that has done its work may leave the page, and would take the keyboard's place with it.

import { useEffect, useRef } from "preact/hooks";

/** When `state` changes and nothing has the focus, the section's work takes it. */
export function useFocusKept(state: string | number | undefined) {
  const last = useRef(state);
  useEffect(() => {
    const hasChanged = last.current !== undefined && last.current !== state;
    last.current = state;
    if (hasChanged && document.activeElement === document.body)
      document.getElementById("work")?.focus();
  }, [state]);
}
