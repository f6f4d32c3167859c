// The parts → a running Python, with mfzprint and its libraries.

import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import * as libraries from "./libraries";
import { startMagick } from "./libraries/magick";
import { startZxing } from "./libraries/qr";
import { type Part, part } from "./parts";

const NOWHERE = "memory:/";

/** Gives the `BrowserHost` that answers to `page`. */
export async function startPython<Engine>(page: object): Promise<Engine> {
  const pyodide = await load(await part("python"));
  const packages = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')") as string;
  const installed: Part = {};
  for (const name of ["packages", "fonts", "mfzprint"] as const)
    Object.assign(installed, await part(name));
  for (const [path, data] of Object.entries(installed)) {
    pyodide.FS.mkdirTree(`${packages}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${packages}/${path}`, data, { canOwn: true });
  }
  pyodide.registerJsModule("workshop_libraries", { ...libraries });
  const engine = pyodide.pyimport("mfzprint.workshop.in_browser").BrowserHost(page) as Engine;
  const codecs = await part("codecs");
  // The players' site has the half of ZXing that reads.
  const reader = Object.entries(installed).find(([path]) =>
    path.endsWith("/zxing_reader.wasm"),
  )![1];
  await Promise.all([
    startMagick(codecs["magick.wasm"]!, codecs["srgb.icc"]!),
    startZxing(reader, codecs["zxing_writer.wasm"]!),
  ]);
  return engine;
}

async function load(files: Part) {
  // In a browser that is too old for it, Pyodide would wait for ever.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"]!))
    throw new Error("This browser cannot run Pyodide");
  // Pyodide can only fetch its files. After that, this worker has no use for fetch at all.
  globalThis.fetch = async (address) => {
    const data = files[String(address).slice(NOWHERE.length)];
    return new Response(data, {
      status: data ? 200 : 404,
      headers: { "Content-Type": "application/wasm" },
    });
  };
  // Typst learns the time zone by evaluating a script, which the page's policy forbids.
  const evaluate = Reflect.get(globalThis, "eval") as (script: string) => unknown;
  Object.assign(globalThis, {
    eval: (script: string) => (script.endsWith(".timeZone") ? "UTC" : evaluate(script)),
  });
  const lockFileContents = JSON.parse(
    new TextDecoder().decode(files["pyodide-lock.json"]),
  ) as Lockfile;
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents,
    createPyodideModule,
  });
  files = {};
  return pyodide;
}
