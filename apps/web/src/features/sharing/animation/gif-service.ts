import { Encoder } from "modern-gif";
import { serveFunctions } from "../../../state/workers/rpc";

/** A worker encodes one GIF. */
let encoder: Encoder | undefined;

const functions = {
  addFrame({ width, height, data }: ImageData, delayMs: number): Promise<void> {
    encoder ??= new Encoder({ width, height });
    return encoder.encode({ data, delay: delayMs });
  },
  finishGif: () => encoder!.flush("blob"),
};

export type GifFunctions = typeof functions;

export default (port: MessagePort) => serveFunctions(port, functions);
