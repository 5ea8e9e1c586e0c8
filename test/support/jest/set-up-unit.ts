// Synth copies the bundled program into each stack, so the bundle must match the source.
export { bundleProgram as default } from "../../../dev/scripts/bundle";
