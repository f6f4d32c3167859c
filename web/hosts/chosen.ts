// The one place where a host is chosen. The static workshop's index.html says that it is one.

import type { Host } from "./host";
import { localHost } from "./local";

export const host: Host = localHost();
