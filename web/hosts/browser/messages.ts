// What passes between the page and the worker that runs Python.

/** A project's files by their paths from its root. Among changes, null is a file that has gone. */
export type Files = Map<string, Uint8Array>;
export type Changes = Map<string, Uint8Array | null>;

/** The build's engine.json. A part is one file; an extra is a zip, cut into slices. */
export interface Inventory {
  parts: { name: PartName; path: string; bytes: number }[];
  extras: Record<string, { path: string; bytes: number }[]>;
}

export type PartName = "python" | "packages" | "fonts" | "mfzprint" | "codecs";

export interface CallOrder {
  kind: "call";
  id: number;
  method: string;
  path: string;
  query: string;
  body?: Blob;
  /** A flag that is lowered when nobody waits for the answer any more. */
  wanted?: string;
}

export type Order =
  | { kind: "start"; base: string; inventory: Inventory }
  | { kind: "part"; name: PartName; packed: Blob }
  | { kind: "open"; files: Files }
  | { kind: "cancel"; id: number }
  | CallOrder;

/** `latest` is a flag that is lowered when another order follows this one. */
export type SentOrder = Order & { latest: string };

export interface Reply {
  kind: "answer";
  id: number;
  status: number;
  type: string;
  body: Uint8Array<ArrayBuffer>;
  changes: Changes;
}

export type Report =
  | Reply
  | { kind: "ready" }
  | { kind: "fetching"; share: number }
  | { kind: "progress"; id: number; share: number }
  | { kind: "crashed"; reason: string };
