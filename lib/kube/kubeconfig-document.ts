import { parseDocument } from "yaml";
import { InputError } from "../util/input-error";
import { orUndefined } from "../util/or-undefined";

const childOf = (parent: unknown, key: PropertyKey): unknown => Reflect.get(Object(parent) as object, key);

/** A YAML mapping in a kubeconfig. Errors name a field but never quote its value, which may be a secret. */
export class Section {
  private readonly fields: Readonly<Record<string, unknown>>;

  constructor(
    value: unknown,
    /** Names the file and the place in it, for error messages. */
    readonly location: string,
    readonly directory: string,
    /** The same mapping, with its numbers and booleans as such. */
    private readonly typed: unknown = value,
  ) {
    const fields = value ?? {};
    if (typeof fields !== "object" || Array.isArray(fields)) throw this.error("expected a mapping of keys to values");
    this.fields = fields as Record<string, unknown>;
  }

  has(key: string): boolean {
    return this.fields[key] != null;
  }

  text(key: string): string | undefined {
    return this.scalar(this.fields[key], key) || undefined;
  }

  flag(key: string): boolean {
    const value = this.text(key) ?? "false";
    if (!/^(true|yes|on|false|no|off)$/i.test(value)) throw this.error(`${key} must be true or false`);
    return /^(true|yes|on)$/i.test(value);
  }

  texts(key: string): string[] {
    return this.list(key).map((item) => this.scalar(item, `each item of ${key}`));
  }

  /** Returns a field that is passed on to another program as JSON. */
  json(key: string): unknown {
    return childOf(this.typed, key);
  }

  section(key: string, location = `${this.location}, ${key}`): Section {
    return new Section(this.fields[key] || undefined, location, this.directory, this.json(key));
  }

  sections(key: string): Section[] {
    return this.list(key).map(
      (item, index) =>
        new Section(item, `${this.location}, ${key}[${index}]`, this.directory, childOf(this.json(key), index)),
    );
  }

  error(problem: string): InputError {
    return new InputError(`${this.location}: ${problem}`);
  }

  private list(key: string): unknown[] {
    const value = this.fields[key] || [];
    if (!Array.isArray(value)) throw this.error(`${key} must be a list`);
    return value;
  }

  private scalar(value: unknown, what: string): string {
    if (value == null) return "";
    if (typeof value !== "string") throw this.error(`${what} must be a single value`);
    return value;
  }
}

export function parseKubeconfig(text: string, location: string, directory: string): Section {
  // The failsafe schema keeps a name such as 007, or a token such as 1e5, as it was written.
  const document = parseDocument(text, { schema: "failsafe", customTags: ["null"], merge: true });
  const [error] = document.errors.filter(({ code }) => code !== "MULTIPLE_DOCS");
  if (error) {
    // The parser's own message is not used, because it quotes the line, which may contain a secret.
    const line = error.linePos ? ` at line ${error.linePos[0].line}` : "";
    const cause = error.code.toLowerCase().replaceAll("_", " ");

    throw new InputError(`${location}: not valid YAML or JSON${line} (${cause})`);
  }

  const value = orUndefined((): unknown => document.toJS());
  if (value === undefined) throw new InputError(`${location}: not valid YAML (bad aliases)`);
  if (typeof value === "string") {
    throw new InputError(`${location}: expected a kubeconfig's YAML or JSON, but found plain text, a path or base64`);
  }
  return new Section(value, location, directory, parseDocument(text, { merge: true }).toJS());
}
