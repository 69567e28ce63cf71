export { createMeasuredDesign } from "./measured-design";
