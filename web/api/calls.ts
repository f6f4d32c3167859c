// Asking the engine. Every call carries the page's language, for its messages.

import { host } from "../hosts/chosen";
import { language } from "../shell/language";
import { inTurn } from "./order";

export type Query = Record<string, string | number | string[] | undefined>;

export interface Extras {
  query?: Query;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** The engine said no. Under status 500, `message` is a sentence for the user. */
export class Declined extends Error {
  status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function written(query: Query = {}) {
  const pairs = new URLSearchParams({ words: language.peek() });
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) pairs.append(name, String(each));
  }
  return pairs;
}

async function call(method: "GET" | "POST", path: string, extras: Extras, body?: Blob | string) {
  const response = await inTurn(path, () =>
    host.call(path, { ...extras, method, query: written(extras.query), body }),
  );
  if (!response.ok) throw new Declined(response.status, await response.text());
  return response;
}

export async function get<T>(path: string, query?: Query, signal?: AbortSignal): Promise<T> {
  const answer = (await (await call("GET", path, { query, signal })).json()) as T;
  signal?.throwIfAborted();
  return answer;
}

export async function getFile(path: string, query?: Query, extras: Extras = {}): Promise<Blob> {
  return (await call("GET", path, { ...extras, query })).blob();
}

function send(path: string, body: object, extras: Extras) {
  return call("POST", path, extras, body instanceof Blob ? body : JSON.stringify(body));
}

/** `body` is a file, or goes as JSON. */
export async function post<T>(path: string, body: object = {}, extras: Extras = {}): Promise<T> {
  return (await (await send(path, body, extras)).json()) as T;
}

export async function postForFile(path: string, body: object = {}, extras: Extras = {}) {
  return (await send(path, body, extras)).blob();
}
