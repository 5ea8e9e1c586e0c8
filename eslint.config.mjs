import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const SOURCE = ["lib/**/*.ts", "constructs/**/*.ts"];

const NO_TEST_CODE = { regex: "^(\\.\\./)+(test|examples|dev)/", message: "The package does not ship it." };
const NO_CONSTRUCTS = {
  regex: "^(cdktf|@cdktf/|constructs$)|/constructs(/|$)",
  message: "lib/ is plain functions over plain data; constructs/ imports it, never the reverse.",
};
const NO_OPENSTACK = {
  regex: "^\\..*/openstack(/|$)",
  message: "Only constructs/openstack/ and constructs/index.ts know OpenStack.",
};

const forbidImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

export default defineConfig(
  globalIgnores(["dist", "**/cdktf.out", "**/.gen", "constructs/openstack/generated"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "tsconfig.all.json", tsconfigRootDir: import.meta.dirname } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [
        createNodeResolver({ extensions: [".ts", ".js"], extensionAlias: { ".js": [".ts", ".js"] } }),
      ],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: SOURCE,
    extends: [typescript.configs.strictTypeChecked],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      ...forbidImports(NO_TEST_CODE),
    },
  },
  { files: ["lib/**/*.ts"], rules: forbidImports(NO_TEST_CODE, NO_CONSTRUCTS) },
  {
    files: ["constructs/**/*.ts"],
    ignores: ["constructs/openstack/**", "constructs/index.ts"],
    rules: forbidImports(NO_TEST_CODE, NO_OPENSTACK),
  },
  {
    // Tests read parsed JSON and jest's matchers, both of which are typed `any`.
    files: ["test/**/*.test.ts"],
    rules: {
      "@typescript-eslint/no-unsafe-argument": "off",
      "@typescript-eslint/no-unsafe-assignment": "off",
      "@typescript-eslint/no-unsafe-call": "off",
      "@typescript-eslint/no-unsafe-member-access": "off",
      "@typescript-eslint/no-unsafe-return": "off",
    },
  },
);
