/** Bad input, which no retry can cure. The message names the option, the value and the fix. The program exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}
