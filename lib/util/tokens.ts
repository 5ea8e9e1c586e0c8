/** How CDKTF spells a string or a number that Terraform will supply, inside a string. */
export const TOKEN_PATTERN = /(\$\{TfToken\[[^\]]+\]\}|-8\.109\d*e\+298)/;

const COLLECTION_TOKEN = /[#&]\{TfToken\[/;

/** Whether a text has a part that is known only when Terraform runs. */
export function hasToken(text: string): boolean {
  return TOKEN_PATTERN.test(text);
}

/** Whether a value stands for a whole list or map that Terraform will supply. */
export function isCollectionToken(text: string): boolean {
  return COLLECTION_TOKEN.test(text);
}

/** Whether a value of any type is a placeholder for a Terraform value. */
export function isToken(value: unknown): boolean {
  if (typeof value === "string" || typeof value === "number") {
    return hasToken(String(value)) || isCollectionToken(String(value));
  }
  return typeof value === "object" && value !== null && "resolve" in value && typeof value.resolve === "function";
}
