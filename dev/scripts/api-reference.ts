// Writes docs/api.md from the package's exports. With --check it fails instead if that page is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import ts from "typescript";

const ROOT = join(__dirname, "../..");
const ENTRY = join(ROOT, "constructs/index.ts");
const PAGE = join(ROOT, "docs/api.md");

const program = ts.createProgram([ENTRY], {
  strict: true,
  noEmit: true,
  module: ts.ModuleKind.Node16,
  resolveJsonModule: true,
});
const checker = program.getTypeChecker();

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const cell = (text: string): string => oneLine(text).replaceAll("|", "\\|");
const codeOf = (node: ts.Node): string =>
  oneLine(node.getText().replace(/\/\*\*.*?\*\/|\breadonly (?=[\w[]+\??:)/gs, "")).replace(/;\s*}/g, " }");
const tagOf = (node: ts.Node, name: string): ts.JSDocTag | undefined =>
  ts.getJSDocTags(node).find((tag) => tag.tagName.text === name);

/** A type that is derived from a value is spelled out, so that a change of the value shows. */
function typeOf(node: ts.TypeNode): string {
  if (!node.getText().includes("typeof ")) return codeOf(node);
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  return checker.typeToString(checker.getTypeFromTypeNode(node), undefined, flags);
}

function commentOf(node: ts.Node): string {
  const own = ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc).at(-1);
  const tagged = (name: string, label: string): string => {
    const text = ts.getTextOfJSDocComment(tagOf(node, name)?.comment);
    return text ? ` ${label}: ${text}` : "";
  };
  return oneLine(
    `${ts.getTextOfJSDocComment(own?.comment) ?? ""}${tagged("deprecated", "Deprecated")}${tagged("default", "Default")}`,
  );
}

function isPublic(member: ts.ClassElement | ts.TypeElement): boolean {
  const hidden = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !tagOf(member, "internal");
}

function row(member: ts.ClassElement | ts.TypeElement): string {
  const { name, questionToken, type, parameters } = member as Partial<ts.MethodSignature>;
  const isCall = parameters !== undefined && !ts.isGetAccessor(member);
  const parameter = (given: ts.ParameterDeclaration): string =>
    `${ts.isIdentifier(given.name) ? given.name.text : name ? "options" : "props"}${given.initializer || given.questionToken ? "?" : ""}: ${given.type ? codeOf(given.type) : "unknown"}`;
  const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
  const label = `${isStatic ? "static " : ""}${name?.getText() ?? "new"}${questionToken ? "?" : ""}${isCall ? `(${parameters.map(parameter).join(", ")})` : ""}`;
  return `| \`${cell(label)}\` | ${type ? `\`${cell(typeOf(type))}\`` : ""} | ${cell(commentOf(member))} |`;
}

function section(name: string, declaration: ts.Declaration): string {
  const head = [`### ${name}`, commentOf(declaration)];
  if (declaration.getSourceFile().fileName.includes("/generated/")) {
    return `### ${name}\n\nGenerated from version 3.4.0 of Terraform's OpenStack provider.`;
  }
  if (ts.isClassDeclaration(declaration) || ts.isInterfaceDeclaration(declaration)) {
    const parents = (declaration.heritageClauses ?? []).map(({ token, types }) => {
      const verb = token === ts.SyntaxKind.ExtendsKeyword ? "Extends" : "Implements";
      return `${verb} ${types.map((type) => `\`${codeOf(type)}\``).join(", ")}.`;
    });
    const members: readonly (ts.ClassElement | ts.TypeElement)[] = declaration.members;
    const rows = members.filter(isPublic).map(row);
    const table = rows.length > 0 ? ["| Member | Type | |", "| - | - | - |", ...rows].join("\n") : "";
    return [...head, parents.join(" "), table].join("\n\n");
  }
  if (ts.isFunctionDeclaration(declaration)) {
    const signature = checker.getSignatureFromDeclaration(declaration);
    return [...head, `\`${name}${signature ? checker.signatureToString(signature) : ""}\``].join("\n\n");
  }
  return [...head, ts.isTypeAliasDeclaration(declaration) ? `\`${typeOf(declaration.type)}\`` : ""].join("\n\n");
}

async function page(): Promise<string> {
  const source = program.getSourceFile(ENTRY);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${ENTRY} is not a module`);
  const exported = checker
    .getExportsOfModule(module)
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return (target.declarations ?? []).slice(0, 1).map((declaration) => ({ name: symbol.name, declaration }));
    });
  const isValue = ({ declaration }: (typeof exported)[number]): boolean =>
    ts.isClassDeclaration(declaration) || ts.isFunctionDeclaration(declaration);
  const sections = (items: typeof exported): string[] =>
    items.map(({ name, declaration }) => section(name, declaration));
  const text = [
    "# API",
    "Everything that the package exports. `npm run api` generates this page, and CI fails when it is out of date.",
    "## Classes and functions",
    ...sections(exported.filter(isValue)),
    "## Props and types",
    ...sections(exported.filter((item) => !isValue(item))),
  ].join("\n\n");
  // Padded to their longest cell, the tables would hide a change of one row among many.
  return format(text.replace(/^\| Member /gm, "<!-- prettier-ignore -->\n$&"), {
    ...(await resolveConfig(PAGE)),
    parser: "markdown",
  });
}

void page().then((text) => {
  if (!process.argv.includes("--check")) writeFileSync(PAGE, text);
  else if (readFileSync(PAGE, "utf8") !== text) {
    console.error(
      "The public API differs from docs/api.md. If the change is meant and breaks no caller, run: npm run api",
    );
    process.exitCode = 1;
  }
});
