import type { Report } from "../messages";

/** It reaches the page at once, even while Python goes on working. */
export function report(news: Report, transfer: Transferable[] = []) {
  postMessage(news, { transfer });
}
