// The one place where a host is chosen. The static workshop's index.html says that it is one.

import { browserHost } from "./browser";
import { refusePlainHttp } from "./browser/ready-made";
import type { Host } from "./host";
import { localHost } from "./local";

const isStatic = document.querySelector('meta[name="workshop-host"][content="browser"]');

if (isStatic && !isSecureContext) await refusePlainHttp();

export const host: Host = isStatic ? browserHost() : localHost();

// For the browser's console, tests and benchmarks.
Object.assign(globalThis, { workshopHost: host });
