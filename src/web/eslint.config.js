import js from "@eslint/js";
import globals from "globals";

// The paths are from the root of the repository, where ESLint is run.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/web/**/*.js"], languageOptions: { globals: globals.browser } },
  // The tests run in Node, and hand some of their functions to the browser.
  {
    files: ["tests/web/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
