/** Matches a CDKTF token inside a string. A token is the placeholder for a value that Terraform will supply. */
export const TOKEN_PATTERN = /(\$\{TfToken\[[^\]]+\]\}|-8\.109\d*e\+298)/;

const COLLECTION_TOKEN = /[#&]\{TfToken\[/;

/** Whether a string contains a value that is known only when Terraform runs. */
export function hasToken(text: string): boolean {
  return TOKEN_PATTERN.test(text);
}

/** Whether a string is the placeholder for a whole list or map that Terraform will supply. */
export function isCollectionToken(text: string): boolean {
  return COLLECTION_TOKEN.test(text);
}

export function isToken(value: unknown): boolean {
  if (typeof value === "string" || typeof value === "number") {
    return hasToken(String(value)) || isCollectionToken(String(value));
  }
  return typeof value === "object" && value !== null && "resolve" in value && typeof value.resolve === "function";
}
