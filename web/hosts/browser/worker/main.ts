// The worker: it starts Python, passes the page's orders to it, and has it work between them.

import { isLowered } from "../flags";
import type { CallOrder, Changes, SentOrder } from "../messages";
import { startPython } from "./booting";
import { findKeptExtras } from "./libraries/extras";
import { partArrived } from "./parts";
import { report } from "./reporting";

/** mfzprint.workshop.in_browser.BrowserHost */
interface Engine {
  open(files: [string, Uint8Array][]): void;
  call(id: number, method: string, path: string, query: string, body: Uint8Array): void;
  cancel(id: number): void;
  step(): boolean;
}

/** How long to wait for an order that is known to be on its way. */
const ORDER_MS = 100;

const orders: SentOrder[] = [];
const calls = new Map<number, CallOrder>();
let latest: string | undefined;
let isOrderComing = false;
let wake = () => {};

/** What Python may ask of the worker. */
const page = {
  answer(
    id: number,
    status: number,
    type: string,
    body: Uint8Array<ArrayBuffer>,
    changed: [string, Uint8Array?][],
  ) {
    calls.delete(id);
    const changes: Changes = new Map(changed.map(([path, data]) => [path, data ?? null]));
    report({ kind: "answer", id, status, type, body, changes }, [body.buffer]);
  },
  progress: (id: number, share: number) => report({ kind: "progress", id, share }),
  is_cancelled(id: number) {
    const wanted = calls.get(id)?.wanted;
    return Boolean(wanted && isLowered(wanted));
  },
  has_news() {
    // It holds until that order is read, since a turn that was asked for earlier may come first.
    isOrderComing ||= Boolean(latest && isLowered(latest));
    return isOrderComing;
  },
};

async function obey(engine: Engine, order: SentOrder) {
  if (order.kind === "open") {
    engine.open([...order.files]);
  } else if (order.kind === "cancel") {
    calls.delete(order.id);
    engine.cancel(order.id);
  } else if (order.kind === "call") {
    calls.set(order.id, order);
    const body = new Uint8Array((await order.body?.arrayBuffer()) ?? new ArrayBuffer(0));
    engine.call(order.id, order.method, order.path, order.query, body);
  }
}

/** Lets messages in. A timer would be slowed down in a tab that is not shown. */
const turns = new MessageChannel();
turns.port1.addEventListener("message", () => wake());
turns.port1.start();

async function work(engine: Engine) {
  for (;;) {
    for (let order = orders.shift(); order; order = orders.shift()) await obey(engine, order);
    const hasMore = engine.step();
    await new Promise<void>((resolve) => {
      wake = resolve;
      if (hasMore && !isOrderComing) turns.port2.postMessage(null);
      else if (hasMore) setTimeout(resolve, ORDER_MS);
    });
  }
}

async function run(order: SentOrder & { kind: "start" }) {
  const [engine] = await Promise.all([
    startPython<Engine>(page),
    findKeptExtras(order.base, order.inventory),
  ]);
  report({ kind: "ready" });
  await work(engine);
}

addEventListener("message", ({ data: order }: MessageEvent<SentOrder>) => {
  latest = order.latest;
  isOrderComing = false;
  if (order.kind === "start")
    run(order).catch((failure) => report({ kind: "crashed", reason: String(failure) }));
  else if (order.kind === "part") partArrived(order.name, order.packed);
  else orders.push(order);
  wake();
});
