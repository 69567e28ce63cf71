/** The element ids of the inputs that commands focus. */
export const COMPONENT_ID_INPUT_ID = "component-id";
export const NAME_INPUT_ID = "design-name";
