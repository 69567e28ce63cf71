import { FIELD_TYPES, formatMessage, type Message } from "@tuplescope/core";
import { z } from "zod";
import { settingMessages } from "../texts/messages";

/** The control that a settings form renders, where the schema's type does not determine it. */
export type Widget = "text" | "field" | "fields" | "rows" | "hidden";

export interface SettingHints<Text = string> {
  title: Text;
  description?: Text;
  widget?: Widget;
  /** Displayed while the setting is unset. */
  placeholder?: Text;
}

/** Hints that only the settings form reads, and that the JSON Schema omits. */
export interface FormHints<Text = string> {
  /** The label of each value of an enum. */
  optionLabels?: Record<string, Text>;
  /** The setting is displayed only while `setting` has `value`, and is removed when that changes. */
  dependsOn?: { setting: string; value: string };
}

const hintsBySchema = new WeakMap<z.ZodType, SettingHints<Message> & FormHints<Message>>();

function formatHints(hints: SettingHints<Message>, format: (message: Message) => string): SettingHints {
  const entries = Object.entries(hints).map(([key, value]) => [key, key === "widget" ? value : format(value)]);
  return Object.fromEntries(entries);
}

/** Attaches `hints` for the settings form to `schema`. Its metadata, and so its JSON Schema, holds them in English. */
export function defineSetting<Schema extends z.ZodType>(
  schema: Schema,
  hints: SettingHints<Message> & FormHints<Message>,
): Schema {
  const { optionLabels: _, dependsOn: __, ...schemaHints } = hints;
  const setting = schema.meta({ ...formatHints(schemaHints, ({ defaultText }) => defaultText) });
  hintsBySchema.set(setting, hints);
  return setting;
}

/** Returns the hints of `setting`, a result of `defineSetting`, in the active language. */
export function translateSettingHints(setting: z.ZodType): SettingHints & FormHints {
  const { optionLabels = {}, dependsOn, ...schemaHints } = hintsBySchema.get(setting)!;
  const labelEntries = Object.entries(optionLabels).map(([value, label]) => [value, formatMessage(label)]);
  return { ...formatHints(schemaHints, formatMessage), optionLabels: Object.fromEntries(labelEntries), dependsOn };
}

/** Returns the properties of a custom Zod issue that carries `message` in `params`. */
export function createIssue(message: Message) {
  return { code: "custom" as const, message: message.defaultText, params: { message } };
}

export const nameSchema = z.string().min(1).max(200);
export const cellSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export const fieldSchema = z.strictObject({ name: nameSchema, type: z.enum(FIELD_TYPES).default("string") });

/** A setting that references one input field. Renaming that field upstream updates the setting. */
export function defineFieldSetting(title: Message, placeholder: Message) {
  return defineSetting(nameSchema.optional(), { title, placeholder, widget: "field" });
}

/** A setting that references one or more input fields. */
export function defineFieldListSetting(title: Message, placeholder: Message) {
  return defineSetting(z.union([nameSchema, z.array(nameSchema).min(1)]).optional(), {
    title,
    placeholder,
    widget: "fields",
  });
}

/** The setting with which the user declares the state key of a bolt whose state is opaque. */
export const stateKeySetting = defineSetting(z.union([nameSchema, z.array(nameSchema)]).optional(), {
  title: settingMessages.stateKeyTitle(),
  placeholder: settingMessages.stateKeyPlaceholder(),
  widget: "fields",
});

export function parseStateKey(stateKey: z.infer<typeof stateKeySetting>): string[] | undefined {
  return stateKey?.length ? toNameList(stateKey) : undefined;
}

export function toNameList(names: string | string[] | undefined): string[] | undefined {
  return typeof names === "string" ? [names] : names;
}
