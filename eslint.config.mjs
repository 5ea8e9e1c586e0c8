import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const SOURCE = ["lib/**/*.ts", "constructs/**/*.ts"];

/**
 * The source folders, lowest layer first. A folder may import only from earlier entries of this list, so the
 * folders of one entry do not import each other. docs/architecture.md says what each holds.
 */
const LAYERS = [
  ["lib/util"],
  ["lib/http", "lib/pki"],
  ["lib/kube"],
  ["lib/model"],
  ["lib/addons", "lib/health", "lib/tfstate"],
  ["lib/node"],
  ["lib/operations", "lib/props"],
  ["lib/controller", "lib/openstack"],
  ["lib/cli", "constructs/terraform"],
  ["constructs/gate"],
  ["constructs/cluster"],
  ["constructs/openstack"],
];

const upwardImports = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    target: folder,
    from: [
      ...LAYERS.slice(index)
        .flat()
        .filter((other) => other !== folder),
      "constructs/index.ts",
    ],
    message: `${folder} may import only from lower layers; see LAYERS in eslint.config.mjs.`,
  })),
);

const ZONES = [
  ...upwardImports,
  {
    target: "constructs",
    from: ["lib/operations", "lib/controller", "lib/cli"],
    message: "Constructs run at synth. They reach a live cluster only through a step; see lib/model/steps.ts.",
  },
  {
    target: ["constructs/terraform", "constructs/gate", "constructs/cluster"],
    from: "lib/openstack",
    message: "The core knows no cloud; see lib/model/cloud.ts.",
  },
  { target: ["lib", "constructs"], from: ["test", "dev", "examples"], message: "The package does not ship it." },
];

const NO_CDKTF = {
  regex: "^(cdktf|@cdktf/|constructs$)",
  message: "lib/ also runs at deploy time, where there is no construct tree.",
};

export default defineConfig(
  globalIgnores(["dist", "**/cdktf.out", "**/.gen", "constructs/*/generated"]),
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
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ObjectExpression > SpreadElement > ObjectExpression.argument, SpreadElement > ArrayExpression.argument",
          message: "Write the entries out. This spread only evades the formatter and the check for excess properties.",
        },
      ],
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
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: ZONES }],
    },
  },
  { files: ["lib/**/*.ts"], rules: { "no-restricted-imports": ["error", { patterns: [NO_CDKTF] }] } },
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
