// How the page tells something to a worker that is busy, and so reads no messages.
//
// Shared memory would need headers that a static host does not send. But a worker can ask, without
// waiting, whether a blob's address still works, and the page can revoke one at any time.

export const raiseFlag = () => URL.createObjectURL(new Blob());

export function lowerFlag(flag: string | undefined) {
  if (flag) URL.revokeObjectURL(flag);
}

/** Only for a worker. */
export function isLowered(flag: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", flag, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}
