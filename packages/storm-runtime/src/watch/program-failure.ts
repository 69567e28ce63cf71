import type { Message } from "@tuplescope/core";
import { describeProcessFailure, type ProcessResult, STORM_VERSION } from "../bridge";
import { type ExitEvent, type JavaError, parseExecutorThread } from "./launcher-events";
import { messages } from "./messages";
import type { Program } from "./program";

const MAX_CAUSE_LENGTH = 400;
/** A class file's major version is this much above its Java version. */
const CLASS_VERSION_OFFSET = 44;

/** The packages of Storm 0.x, and those that storm-client has in every version. Others belong to connectors. */
const STORM_CLASS_PATTERN =
  /^(?:backtype\.storm|storm\.trident|org\.apache\.storm\.(?:coordination|drpc|generated|grouping|shade|spout|task|testing|topology|transactional|trident|tuple|utils|windowing))\./;
/** A linkage error for a member of one of Storm's types, and not merely for one with such a parameter. */
const STORM_MEMBER_PATTERN =
  /^java\.lang\.(?:NoSuchMethod|NoSuchField|AbstractMethod|IncompatibleClassChange)Error: ((?:[^(]*|.* of .*)\borg\.apache\.storm\..*)/;
/** The frames below the program's main method. */
const LAUNCHER_FRAMES_PATTERN =
  /(?:\n\tat java\.base\/(?:jdk\.internal|java\.lang)\.reflect\..*)*(?:\n\tat (?:app\/\/)?dev\.tuplescope\.watch\..*)+/g;

export interface ProgramFailure {
  message: Message;
  stackTrace?: string;
}

export interface FailureContext {
  program: Pick<Program, "jar" | "entryPoint">;
  result: ProcessResult;
  hasSubmitted: boolean;
  submitTimeoutSeconds: number;
}

/** Describes `cause` if it shows that the jar does not fit its classpath, this Storm or this Java. */
function describeLinkageError(cause: string): Message | undefined {
  const [, jarVersion, jdkVersion] =
    /^java\.lang\.UnsupportedClassVersionError: .*class file version (\d+)\..* up to (\d+)\./.exec(cause) ?? [];
  if (jarVersion) {
    const [jarJava, jdkJava] = [jarVersion, jdkVersion].map((version) =>
      String(Number(version) - CLASS_VERSION_OFFSET),
    );
    return messages.newerJava({ jarVersion: jarJava!, jdkVersion: jdkJava! });
  }
  const className = /^java\.lang\.(?:NoClassDefFoundError|ClassNotFoundException): ([^\s]+)$/
    .exec(cause)?.[1]
    ?.replaceAll("/", ".");
  if (className && !STORM_CLASS_PATTERN.test(className)) return messages.classMissing({ className });
  const member = className ?? STORM_MEMBER_PATTERN.exec(cause)?.[1];
  return member
    ? messages.otherStorm({ version: STORM_VERSION, member: member.slice(0, MAX_CAUSE_LENGTH) })
    : undefined;
}

function formatRootCause({ causes }: JavaError): string {
  return causes.at(-1)!.replace(/\s+/g, " ").slice(0, MAX_CAUSE_LENGTH);
}

function describeThreadFailure(thread: string, cause: string): Message {
  const origin = parseExecutorThread(thread);
  if (!origin) return messages.workerDied({ thread, cause });
  const [first, last] = origin.executor;
  return first === last
    ? messages.taskDied({ component: origin.component, task: String(first), cause })
    : messages.executorDied({ component: origin.component, first: String(first), last: String(last), cause });
}

function describeExitEvent(event: ExitEvent, context: FailureContext): Message | undefined {
  const { jar, entryPoint } = context.program;
  switch (event.type) {
    case "backtypeBundled":
      return messages.otherStorm({ version: STORM_VERSION, member: "backtype.storm" });
    case "invalidJar":
      return messages.invalidJar({ jar });
    case "mainMethodMissing":
      return messages.mainMethodMissing({ entryPoint });
    case "mainClassMissing":
      return event.candidates.length > 0
        ? messages.mainClassMisspelled({ jar, entryPoint, candidates: { anyOf: event.candidates } })
        : messages.mainClassMissing({ jar, entryPoint });
    case "submitTimeout":
      return messages.submitTimeout({ entryPoint, seconds: context.submitTimeoutSeconds });
    case "exitCalled":
      if (!context.hasSubmitted) return messages.exitedWithoutSubmission({ entryPoint, exitCode: event.exitCode });
      return event.exitCode === 0 ? undefined : messages.exitCalled({ exitCode: event.exitCode });
    case "mainThrew":
    case "threadDied": {
      const cause = formatRootCause(event.error);
      return (
        event.error.causes.map(describeLinkageError).find(Boolean) ??
        ("thread" in event ? describeThreadFailure(event.thread, cause) : messages.mainThrew({ entryPoint, cause }))
      );
    }
  }
}

/** Explains why the JVM exited. Returns undefined if the program has submitted a topology and finished normally. */
export function describeProgramFailure(
  event: ExitEvent | undefined,
  context: FailureContext,
): ProgramFailure | undefined {
  const { program, result, hasSubmitted } = context;
  if (event) {
    const message = describeExitEvent(event, context);
    const stackTrace = "error" in event && event.error.stackTrace.replace(LAUNCHER_FRAMES_PATTERN, "").trimEnd();
    return message && { message, ...(stackTrace && { stackTrace }) };
  }
  if (result.code !== 0) return { message: messages.jvmExited({ cause: describeProcessFailure(result) }) };
  return hasSubmitted ? undefined : { message: messages.returnedWithoutSubmission({ entryPoint: program.entryPoint }) };
}
