export { nextTimeout, patiently } from "./retry";
