/** Prints a line to standard output. Terraform shows the output of a provisioner to the user. */
export const log = (line: string): void => void process.stdout.write(`${line}\n`);

/** For the progress and warnings of a command whose standard output is its result. */
export const logToStderr = (line: string): void => void process.stderr.write(`${line}\n`);
