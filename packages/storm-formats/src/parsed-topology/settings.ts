import type { Json } from "@tuplescope/core";
import { type Component, type Design, LIMITS, type Patch } from "@tuplescope/topology";
import { createNote, type ImportNote, type SourceLocation } from "../notes";
import { formatExcerpt } from "../text/lines";
import type { ParsedWindow, WindowExtent } from "./class-traits";
import { topologyMessages } from "./messages";
import type { ParsedComponent, ParsedConfig } from "./model";
import { CONFIG_KEYS, DESIGN_KEYS, TASKS_KEY, TICK_KEY, WINDOW_KEYS } from "./storm-names";

const SCHEDULER_KEY = "topology.scheduler.strategy";
const SECONDS_PER_DAY = 86_400;
const MAX_INT32 = 2 ** 31 - 1;
/** Storm refuses a batch size above half the queue size. */
export const MIN_QUEUE_SIZE = 2;

/** The Storm config keys that map to design or component settings. */
export const MODELLED_KEYS: ReadonlySet<string> = new Set([...DESIGN_KEYS, TASKS_KEY, TICK_KEY]);

export const READ_KEYS: ReadonlySet<string> = new Set([
  ...MODELLED_KEYS,
  SCHEDULER_KEY,
  ...Object.values(WINDOW_KEYS).flatMap(Object.values),
]);

/** Identifies a setting in a note. `name` is a config key, or the id or class name that a count belongs to. */
export type SettingName = { setting: "executors" | "tasks" | "config"; name: string };

function formatValue(value: Json): string {
  return formatExcerpt(typeof value === "string" ? value : JSON.stringify(value));
}

/** Converts Storm config to design settings. Appends a note to `notes` for each value that is ignored or clamped. */
export class SettingsReader {
  constructor(
    private readonly config: ParsedConfig,
    private readonly notes: ImportNote[],
  ) {}

  private parseInteger(
    value: Json | undefined,
    settingName: SettingName,
    location: SourceLocation,
    min: number,
    max: number,
  ) {
    if (value === undefined || value === null) return undefined;
    const numericValue = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
    if (typeof numericValue !== "number" || !Number.isSafeInteger(numericValue) || numericValue < min) {
      const createMessage =
        typeof numericValue === "number" ? topologyMessages.rejectedSetting : topologyMessages.unknownSetting;
      this.notes.push(createNote(location, createMessage({ ...settingName, value: formatValue(value) })));
      return undefined;
    }
    if (numericValue > max)
      this.notes.push(
        createNote(location, topologyMessages.clampedSetting({ ...settingName, value: numericValue, max })),
      );
    return Math.min(numericValue, max);
  }

  private readInteger(key: string, min: number, max: number, config = this.config): number | undefined {
    const entry = config.get(key);
    return entry && this.parseInteger(entry.value, { setting: "config", name: key }, entry, min, max);
  }

  private readBoolean(key: string): boolean | undefined {
    const entry = this.config.get(key);
    if (!entry || entry.value === null) return undefined;
    const value = formatValue(entry.value);
    if (value === "true" || value === "false") return value === "true";
    this.notes.push(createNote(entry, topologyMessages.unknownSetting({ setting: "config", name: key, value })));
    return undefined;
  }

  private readMetricsConsumers(): Design["metricsConsumers"] {
    const { key } = CONFIG_KEYS.metricsConsumers;
    const entry = this.config.get(key);
    if (!entry?.value) return undefined;
    return [entry.value].flat().flatMap((item) => {
      const { class: className, "parallelism.hint": parallelismHint } = Object(item) as Record<string, Json>;
      if (typeof className === "string" && className) {
        const tasks = this.parseInteger(
          parallelismHint,
          { setting: "executors", name: className },
          entry,
          1,
          LIMITS.tasksPerComponent,
        );
        return tasks && tasks > 1 ? { className, tasks } : { className };
      }
      this.notes.push(createNote(entry, topologyMessages.unknownMetricsConsumer()));
      return [];
    });
  }

  /** Returns the tick interval of the bolts that set none of their own. */
  readSharedTickSecs(): number | undefined {
    return this.readInteger(TICK_KEY, 1, SECONDS_PER_DAY);
  }

  /** Returns the window of a bolt: the one that its calls set, or else, if its class is windowed, the one in config. */
  readWindow({
    kind,
    window,
    isWindowedClass,
    imported,
    config = new Map(),
  }: ParsedComponent): ParsedWindow | undefined {
    if (window || kind === "spout") return window;
    const mergedConfig: ParsedConfig = new Map([...this.config, ...config]);
    const readExtent = (keys: { count: string; ms: string }): WindowExtent | undefined => {
      const [count, ms] = [keys.count, keys.ms].map((key) => this.readInteger(key, 1, MAX_INT32, mergedConfig));
      return count ? { count } : ms ? { ms } : undefined;
    };
    const length = readExtent(WINDOW_KEYS.length);
    if (!isWindowedClass && !(length && /Window\w*$/.test(imported?.className ?? ""))) return undefined;
    const slide = length && (readExtent(WINDOW_KEYS.slide) ?? { count: 1 });
    return { length, slide, lateStream: undefined, usesEventTime: false };
  }

  readDesignSettings(): Patch<Design> {
    const keys = CONFIG_KEYS;
    const workers = this.readInteger(keys.workers.key, 1, LIMITS.workers);
    const scheduler = this.config.get(SCHEDULER_KEY);
    if (scheduler) this.notes.push(createNote(scheduler, topologyMessages.schedulerIgnored()));
    // Storm defaults to 0 event loggers, but an explicit null means one per worker.
    const loggerPerWorker = this.config.get(keys.eventLoggers.key)?.value === null;
    return {
      workers,
      ackers: this.readInteger(keys.ackers.key, 0, LIMITS.tasksPerComponent),
      eventLoggers: loggerPerWorker
        ? (workers ?? 1)
        : this.readInteger(keys.eventLoggers.key, 0, LIMITS.tasksPerComponent),
      metricsConsumers: this.readMetricsConsumers(),
      maxTaskParallelism: this.readInteger(keys.maxTaskParallelism.key, 1, MAX_INT32),
      loadAwareShuffle: this.readBoolean(keys.loadAwareShuffle.key) ? false : undefined,
      queueSize: this.readInteger(keys.queueSize.key, MIN_QUEUE_SIZE, LIMITS.queueSize),
      messageTimeouts: this.readBoolean(keys.messageTimeouts.key),
      messageTimeoutSecs: this.readInteger(keys.messageTimeoutSecs.key, 1, SECONDS_PER_DAY),
      maxSpoutPending: this.readInteger(keys.maxSpoutPending.key, 1, MAX_INT32),
      seed: this.readInteger(keys.seed.key, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    };
  }

  /**
   * Returns the settings of `parsedComponent`. A design has only a topology-wide `maxTaskParallelism`, so the
   * component's own limit, or else `defaultTaskLimit`, is applied to its task count.
   */
  readComponentSettings(parsedComponent: ParsedComponent, defaultTaskLimit: number | undefined): Patch<Component> {
    const { id, kind, node, config = new Map() } = parsedComponent;
    const max = LIMITS.tasksPerComponent;
    // A built-in's own settings say whether it has ticks.
    const readInheritedInteger = (key: string, limit: number) =>
      this.readInteger(key, 1, limit, config.has(key) || (node && key === TICK_KEY) ? config : this.config);
    const executors =
      this.parseInteger(parsedComponent.executors, { setting: "executors", name: id }, parsedComponent, 1, max) ?? 1;
    const requestedTasks =
      this.parseInteger(parsedComponent.tasks, { setting: "tasks", name: id }, parsedComponent, 1, max) ??
      readInheritedInteger(TASKS_KEY, max);
    const taskLimit =
      this.readInteger(CONFIG_KEYS.maxTaskParallelism.key, 1, MAX_INT32, config) ?? defaultTaskLimit ?? max;
    return {
      executors: executors > 1 ? executors : undefined,
      tasks: (requestedTasks ?? executors) > taskLimit ? taskLimit : requestedTasks,
      tickSecs: kind === "bolt" ? readInheritedInteger(TICK_KEY, SECONDS_PER_DAY) : undefined,
      maxSpoutPending:
        kind === "spout" ? this.readInteger(CONFIG_KEYS.maxSpoutPending.key, 1, MAX_INT32, config) : undefined,
    };
  }
}
