import { findDefinition } from "@tuplescope/components";
import type { Connection, FinalConnectionState } from "@xyflow/react";
import type { DragEvent } from "react";
import { openFiles } from "../../state/persistence/open-files";
import { addComponentToDesign, addEdge, reconnectEdge } from "../editing/actions";
import { openBoltPicker } from "../editing/pickers";
import { toComponentId } from "../viewport/node-ids";
import { toCanvasPoint } from "../viewport/viewport";
import type { FlowEdge } from "./flow-elements";

export const PALETTE_ITEM_MIME_TYPE = "application/x-tuplescope-type";
/** Offset in pixels from a dropped node's top-left corner to the pointer. */
const DROP_POINTER_OFFSET = { x: 90, y: 30 };
const HALF_NODE_HEIGHT = 80;

let isReconnecting = false;

const getPointer = (event: MouseEvent | TouchEvent) => ("changedTouches" in event ? event.changedTouches[0]! : event);

function findComponentIdAtPoint({ clientX, clientY }: { clientX: number; clientY: number }): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-component]")?.dataset.component;
}

export function onConnect({ source, target }: Connection): void {
  addEdge(toComponentId(source), toComponentId(target));
}

/** Accepts a connection dropped anywhere on a node. A drop on the empty canvas opens the picker for a new bolt. */
export function onConnectEnd(
  event: MouseEvent | TouchEvent,
  { isValid, fromNode, fromHandle }: FinalConnectionState,
): void {
  if (isValid || !fromNode || isReconnecting) return;
  const pointer = getPointer(event);
  const [startId, endId] = [toComponentId(fromNode.id), findComponentIdAtPoint(pointer)];
  if (endId === startId) return;
  if (fromHandle?.type === "target") {
    if (endId !== undefined) addEdge(endId, startId);
  } else if (endId !== undefined) {
    addEdge(startId, endId);
  } else if (document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest(".react-flow")) {
    const { x, y } = toCanvasPoint(pointer);
    openBoltPicker(startId, { x, y: y - HALF_NODE_HEIGHT });
  }
}

export const reconnectHandlers = {
  onReconnectStart() {
    isReconnecting = true;
  },
  onReconnect({ data }: FlowEdge, { source, target }: Connection) {
    reconnectEdge(data!.index, { from: toComponentId(source), to: toComponentId(target) });
  },
  /** `fixedEnd` is the endpoint that was not dragged: "source" or "target". */
  onReconnectEnd(
    event: MouseEvent | TouchEvent,
    { data }: FlowEdge,
    fixedEnd: string,
    { isValid }: FinalConnectionState,
  ) {
    const id = isValid ? undefined : findComponentIdAtPoint(getPointer(event));
    if (id !== undefined) reconnectEdge(data!.index, fixedEnd === "source" ? { to: id } : { from: id });
    queueMicrotask(() => {
      isReconnecting = false;
    });
  },
};

/** Handles palette items and files. Files are accepted anywhere, because the browser would otherwise open them. */
export function onDrop(event: DragEvent): void {
  const definition = findDefinition(event.dataTransfer.getData(PALETTE_ITEM_MIME_TYPE));
  const files = [...event.dataTransfer.files];
  if (!definition && files.length === 0) return;
  event.preventDefault();
  const point = (event.target as Element).closest(".react-flow") ? toCanvasPoint(event) : undefined;
  const position = point && { x: point.x - DROP_POINTER_OFFSET.x, y: point.y - DROP_POINTER_OFFSET.y };
  if (definition && position) addComponentToDesign(definition, position);
  if (files.length > 0) void openFiles(files, { component: findComponentIdAtPoint(event), position });
}

export function onDragOver(event: DragEvent): void {
  if (event.dataTransfer.types.some((type) => type === "Files" || type === PALETTE_ITEM_MIME_TYPE))
    event.preventDefault();
}
