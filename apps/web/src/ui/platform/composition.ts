/** The `keyCode` of a key that an input method handled. Safari sends the last one after the composition has ended. */
const INPUT_METHOD_KEY_CODE = 229;

/** Returns true for a key that chooses, confirms or cancels an input method's composition. */
export const isCompositionKey = (event: KeyboardEvent) => event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
