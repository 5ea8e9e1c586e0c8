// Synth copies the bundled program into each stack, so the bundle must match the source.
export { bundleCli as default } from "../../../dev/scripts/bundle";
