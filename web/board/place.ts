// How far the board is scrolled, as a tile's key and how much of it has gone by. It is kept in the
// address, and holds whatever the window's width, the zoom or the edits above it.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { address, adjust } from "../shell/address";

const SETTLE_MS = 80;

export const keyOf = (place: string) => place.slice(0, Math.max(0, place.lastIndexOf("@")));

const tilesIn = (scroller: Element) => [...scroller.querySelectorAll<HTMLElement>(".tile")];

function placeIn(scroller: Element): string {
  const { top } = scroller.getBoundingClientRect();
  const first =
    scroller.scrollTop > 0 &&
    tilesIn(scroller).find((tile) => tile.getBoundingClientRect().bottom > top);
  if (!first) return "";
  const box = first.getBoundingClientRect();
  return `${first.dataset.id}@${((top - box.top) / box.height).toFixed(3)}`;
}

function scrollTo(scroller: Element, place: string) {
  const box = tilesIn(scroller)
    .find((tile) => tile.dataset.id === keyOf(place))
    ?.getBoundingClientRect();
  const gone = Number(place.slice(place.lastIndexOf("@") + 1)) || 0;
  if (box) scroller.scrollTop += box.top + gone * box.height - scroller.getBoundingClientRect().top;
  else scroller.scrollTop = 0;
}

/** `arrangement` names what the board shows and how. It is undefined while that is on its way. */
export function usePlace(board: RefObject<HTMLElement | null>, arrangement: string | undefined) {
  const { at } = address.value;
  const noted = useRef("");
  useLayoutEffect(() => {
    const scroller = board.current?.closest(".body");
    if (scroller && arrangement && noted.current !== `${arrangement} ${at}`) scrollTo(scroller, at);
    noted.current = `${arrangement} ${at}`;
  }, [board, arrangement, at]);
  useEffect(() => {
    const scroller = board.current?.closest(".body");
    if (!scroller || !arrangement) return;
    let settling: number | undefined;
    function note() {
      // The address may have moved on already, since this effect ends a frame later.
      if (!noted.current.startsWith(`${arrangement} `)) return;
      const place = placeIn(scroller!);
      noted.current = `${arrangement} ${place}`;
      adjust({ at: place });
    }
    function scrolled() {
      clearTimeout(settling);
      settling = setTimeout(note, SETTLE_MS);
    }
    scroller.addEventListener("scroll", scrolled);
    return () => {
      clearTimeout(settling);
      scroller.removeEventListener("scroll", scrolled);
    };
  }, [board, arrangement]);
}
