import { formatMessage, type Message } from "@tuplescope/core";
import { z } from "zod";
import { apiMessages } from "./messages";

/** The maximum length of a script's own text in an error message. */
export const MAX_ERROR_TEXT_LENGTH = 500;

export type ApiErrorKey = keyof typeof apiMessages;
export type ApiErrorParams<Key extends ApiErrorKey> = Parameters<(typeof apiMessages)[Key]>;

/** A script can alter the parameters, for example through `Object.prototype.toJSON`, so they are validated. */
const textSchema = z.string().transform((text) => text.slice(0, MAX_ERROR_TEXT_LENGTH));
const paramsSchema = z.record(z.string(), z.union([textSchema, z.array(textSchema)]));

/** Formats the script API's errors for the guest, and recovers the `Message` of one that the script did not catch. */
export class ApiErrorFormatter {
  private lastMessage: Message | undefined;

  formatError(key: ApiErrorKey, paramsJson: string): string {
    this.lastMessage = apiMessages[key](paramsSchema.parse(JSON.parse(paramsJson)) as never);
    return formatMessage(this.lastMessage);
  }

  /** Returns the message of the latest API error, if its text is `text`. */
  findMessage(text: unknown): Message | undefined {
    return this.lastMessage && formatMessage(this.lastMessage) === text ? this.lastMessage : undefined;
  }
}
