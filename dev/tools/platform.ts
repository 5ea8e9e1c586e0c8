/** The names that Go, Terraform and Kubernetes give this machine. */
export const ARCHITECTURE: string = process.arch === "x64" ? "amd64" : process.arch;
export const PLATFORM = `${process.platform}_${ARCHITECTURE}`;
