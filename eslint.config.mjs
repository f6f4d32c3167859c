import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  // web/ is TypeScript, which oxlint checks.
  globalIgnores([".venv/", "output/", "_site/", "**/site/vendor/", "mfzprint/workshop/static/"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["scripts/**/*.mjs"], languageOptions: { globals: globals.node } },
  // The site's pages load plain scripts, which also run when opened from a disk.
  { files: ["**/site/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    // Jinja fills in its constants, so the lines that hold them are not JavaScript yet.
    files: ["mfzprint/site/html/sw.js"],
    languageOptions: { globals: globals.serviceworker },
    processor: {
      preprocess: (text) => [text.replace(/\{\{.*?\}\}/g, "null")],
      postprocess: (messages) => messages.flat(),
    },
  },
]);
