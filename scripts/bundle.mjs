// Writes the libraries that the site ships into the package, so that building a site needs no Node.
// With --check it writes nothing, and fails if they are not those that package-lock.json names.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const FOLDER = "mfzprint/games/larp/site/vendor";
const PACKAGES = ["@noble/ciphers", "@noble/curves", "@noble/hashes", "zxing-wasm"];
// The text of that licence is the same for everyone, and TypeScript has it as a file.
const WITHIN = "==== ZXing-C++, from which zxing_reader.wasm is built ====\n\n"
  + readFileSync("node_modules/typescript/LICENSE", "utf8").replaceAll("\r\n", "\n");

const { outputFiles: [bundle] } = await build({
  entryPoints: ["scripts/libraries.mjs"],
  bundle: true,
  minify: true,
  format: "iife",
  globalName: "libraries",
  target: "es2020",
  legalComments: "none",
  banner: { js: "// Other people's libraries, bundled. Their licences are in libraries.txt." },
  write: false,
});

function licence(name) {
  const { version } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  return `==== ${name} ${version} ====\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`;
}

const files = {
  // zxing-wasm would by default fetch its other half from a public host. The site has its own copy.
  "libraries.js": bundle.text.replace(/https:\/\/[\w.]+\/npm\/zxing-wasm@[\d.]+\/dist\//, ""),
  "libraries.txt": [...PACKAGES.map(licence), WITHIN].join("\n"),
  "zxing_reader.wasm": readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm"),
};
mkdirSync(FOLDER, { recursive: true });
for (const [name, data] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`${FOLDER}/${name}`, data);
  } else if (!readFileSync(`${FOLDER}/${name}`).equals(Buffer.from(data))) {
    console.error(`${FOLDER}/${name} is stale: run "npm run bundle".`);
    process.exitCode = 1;
  }
}
