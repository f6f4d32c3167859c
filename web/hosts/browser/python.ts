// One worker, from its start until it crashes: calls go in, and replies come out.

import type { Question } from "../host";
import type { EngineFiles } from "./downloading";
import { lowerFlag, raiseFlag } from "./flags";
import type { Files, Order, Reply, Report } from "./messages";

export interface Listener {
  onReady(): void;
  /** A part that only some projects need is being fetched. At 1 it is over. */
  onFetching(share: number): void;
  onCrash(): void;
}

export class Crashed extends Error {}

interface Waiting {
  question: Question;
  wanted?: string;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

export class Python {
  private worker: Worker;
  private listener: Listener;
  private waiting = new Map<number, Waiting>();
  private calls = 0;
  private latest?: string;

  constructor({ inventory, script, parts }: EngineFiles, listener: Listener) {
    this.listener = listener;
    this.worker = new Worker(script, { type: "module", name: "python" });
    this.worker.addEventListener("message", ({ data }: MessageEvent<Report>) => this.hear(data));
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.hear({ kind: "crashed", reason: event.message });
    });
    this.send({ kind: "start", base: new URL(".", location.href).href, inventory });
    for (const [name, arriving] of parts)
      void arriving.then((packed) => this.send({ kind: "part", name, packed }));
  }

  /** Questions about the project that was open are dropped. No write may be under way. */
  open(files: Files) {
    for (const id of this.waiting.keys()) this.cancel(id);
    this.send({ kind: "open", files });
  }

  ask(path: string, question: Question): Promise<Reply> {
    const { method, query, signal, onProgress } = question;
    signal?.throwIfAborted();
    const id = ++this.calls;
    const body = typeof question.body === "string" ? new Blob([question.body]) : question.body;
    // An edit is written even if nobody waits for it. A long job may be given up.
    const wanted = signal && (method === "GET" || onProgress) && raiseFlag();
    this.send({ kind: "call", id, method, path: `/${path}`, query: String(query), body, wanted });
    if (wanted) signal.addEventListener("abort", () => this.cancel(id));
    return new Promise((resolve, reject) =>
      this.waiting.set(id, { question, wanted, resolve, reject }),
    );
  }

  private cancel(id: number) {
    const call = this.waiting.get(id);
    if (!call) return;
    lowerFlag(call.wanted);
    // A job that writes is always answered, since it may already have changed something.
    if (call.question.method === "POST") return;
    this.send({ kind: "cancel", id });
    this.forget(id)!.reject(new DOMException("The call was cancelled", "AbortError"));
  }

  private forget(id: number) {
    const call = this.waiting.get(id);
    this.waiting.delete(id);
    lowerFlag(call?.wanted);
    return call;
  }

  private send(order: Order) {
    const previous = this.latest;
    this.latest = raiseFlag();
    this.worker.postMessage({ ...order, latest: this.latest });
    lowerFlag(previous);
  }

  private hear(report: Report) {
    switch (report.kind) {
      case "ready":
        return this.listener.onReady();
      case "fetching":
        return this.listener.onFetching(report.share);
      case "progress":
        return this.waiting.get(report.id)?.question.onProgress?.(report.share);
      case "answer":
        return this.forget(report.id)?.resolve(report);
      case "crashed":
        console.error(`The engine has crashed: ${report.reason}`);
        this.worker.terminate();
        for (const id of this.waiting.keys()) this.forget(id)!.reject(new Crashed());
        return this.listener.onCrash();
    }
  }
}
