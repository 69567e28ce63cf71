import type { GetICUArgs } from "@schummar/icu-type-parser";
import { formatTemplate, formatText, type Message, type MessageDescriptor, type MessageParam } from "./message";

type TemplateParams<Template extends string> = GetICUArgs<
  Template,
  { ICUArgument: MessageParam; ICUNumberArgument: number }
>;

type TemplateFunction<Template extends string, Result> = (Template extends `${string}{${string}`
  ? (params: TemplateParams<Template>) => Result
  : () => Result) & { code: string; template: Template };

/** Creates a message. Its parameter types are derived from the template. */
export type MessageFactory<Template extends string = string> = TemplateFunction<Template, Message>;

function createTemplateFunctions<Templates extends Record<string, string>, Result>(
  namespace: string,
  templates: Templates,
  createResult: (descriptor: MessageDescriptor, params: Message["params"]) => Result,
) {
  const entries = Object.entries(templates).map(([key, template]) => {
    const descriptor = { code: `${namespace}.${key}`, template };
    return [key, Object.assign((params = {}) => createResult(descriptor, params), descriptor)];
  });
  return Object.fromEntries(entries) as { [Key in keyof Templates]: TemplateFunction<Templates[Key], Result> };
}

/**
 * Declares English messages. Call it only in a file named `messages.ts`, where the catalogue test collects them.
 *
 * @param namespace The prefix of each code: key `unknownField` in namespace `topology` is `topology.unknownField`.
 * @param templates ICU MessageFormat templates, each a whole sentence or label.
 */
export function defineMessages<const Templates extends Record<string, string>>(
  namespace: string,
  templates: Templates,
) {
  return createTemplateFunctions(
    namespace,
    templates,
    ({ code, template }, params): Message => ({ code, params, defaultText: formatTemplate(template, params) }),
  );
}

/** Like `defineMessages`, for text that is displayed where it is created: each function returns a translated string. */
export function defineTexts<const Templates extends Record<string, string>>(namespace: string, templates: Templates) {
  return createTemplateFunctions(namespace, templates, formatText);
}
