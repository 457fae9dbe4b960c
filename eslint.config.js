import js from "@eslint/js";
import globals from "globals";

const PLAYGROUND = "service/rollcheck/static/playground";

const rulesFor = (files, names, forbidden = []) => ({
  files,
  languageOptions: { globals: names },
  rules: {
    ...js.configs.recommended.rules,
    "no-restricted-imports": ["error", { patterns: forbidden }],
  },
});

// The model must run in Node too, so it may use neither the browser nor the view.
const shared = {
  ...globals["shared-node-browser"],
  localStorage: "off",
  sessionStorage: "off",
  fetch: "off",
};

export default [
  rulesFor([`${PLAYGROUND}/model/*.js`], shared, ["../*"]),
  rulesFor([`${PLAYGROUND}/browser/*.js`], globals.browser, ["../view/*"]),
  rulesFor([`${PLAYGROUND}/view/*.js`], globals.browser, ["../browser/*"]),
  rulesFor([`${PLAYGROUND}/main.js`, "tests/browser/*.js"], globals.browser),
  rulesFor(["tests/playground/*.js", "eslint.config.js"], globals.node),
];
