import { installGuestApi } from "./guest-api";
import { installGuestEnvironment } from "./guest-environment";
import { createGuestSerializer } from "./guest-serializer";
import { RECORD_LINE_NAME } from "./source-lines";

/**
 * Returns the source of the guest function that installs the script API, and returns the guest's exports.
 * @param extensionSource A function of the API and the setup, which adapts the globals and returns further exports.
 */
export function createBootstrapSource(extensionSource = "() => ({})"): string {
  return `(memory, json, seed, formatError) => {
  "use strict";
  const setup = JSON.parse(json), { formatValue, snapshotGlobals, serializeState, hasClosureVariable } = (${createGuestSerializer})();
  (${installGuestEnvironment})(memory, setup.outbox.now, seed);
  const api = (${installGuestApi})(memory, setup, formatValue, formatError);
  const extensionExports = (${extensionSource})(api, setup, formatValue);
  let recordedLine = 0;
  Object.defineProperty(globalThis, "${RECORD_LINE_NAME}", { value: (line, value) => ((recordedLine = line), value) });
  snapshotGlobals();
  return {
    get recordedLine() { return recordedLine; },
    finishCall: api.finishCall,
    createCallbackEntryPoint: api.createCallbackEntryPoint,
    serializeState,
    hasClosureVariable,
    getExecuteSource: () => String(execute),
    createExecuteEntryPoint: (json) => api.createExecuteEntryPoint(JSON.parse(json)),
    ...extensionExports,
  };
}`;
}
