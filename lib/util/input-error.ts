/** Bad input, which a retry cannot fix. The message names the option, the value and the fix. The CLI exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export class MissingFileError extends InputError {}
