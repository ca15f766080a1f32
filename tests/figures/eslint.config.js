/* Paths are from the top of the checkout, where `make lint-web` runs. */
import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import globals from "globals";

export default [
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      curly: "error",
      eqeqeq: "error",
      "max-lines-per-function": ["error", 50],
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
  { files: ["tests/**/*.js", ".make/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      ...css.configs.recommended.rules,
      // The style sheets of one page share their variables.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      // A browser that lacks this one uses its own colour.
      "css/use-baseline": ["error", { available: "newly", allowProperties: ["accent-color"] }],
    },
  },
  {
    ...html.configs["flat/recommended"],
    files: ["**/*.html"],
    rules: {
      ...html.configs["flat/recommended"].rules,
      // It would refuse `autocapitalize`, which phones need and other browsers ignore.
      "@html-eslint/use-baseline": "off",
      // Prettier decides these.
      "@html-eslint/attrs-newline": "off",
      "@html-eslint/element-newline": "off",
      "@html-eslint/indent": "off",
      "@html-eslint/no-extra-spacing-tags": "off",
      "@html-eslint/require-closing-tags": ["error", { selfClosing: "always" }],
    },
  },
];
