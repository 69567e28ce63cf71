import { CodedError, coreMessages, getLocale, InputError } from "@tuplescope/core";
import { getDataFileRecord } from "@tuplescope/data";
import type { Lesson } from "@tuplescope/lessons/lessons";
import { createDesignPage, createLessonPage, type ViewOptions } from "@tuplescope/pages";
import { type Design, getSettings } from "@tuplescope/topology";
import { downloadFile } from "../../ui/platform/transfer";
import { getStoredFile } from "../data/stored-files";
import { publishingMessages } from "./messages";

async function readPart(path: string): Promise<string> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new CodedError(coreMessages.moduleLoadFailed());
  return response.text();
}

async function readDataFiles({ components }: Design): Promise<Map<string, Blob>> {
  const dataFiles = new Map<string, Blob>();
  for (const spout of components) {
    const record = getDataFileRecord(spout);
    if (!record) continue;
    const blob = await getStoredFile(record.sha256);
    if (!blob) throw new InputError(publishingMessages.fileNotStored({ name: record.name, id: spout.id }));
    dataFiles.set(spout.id, blob);
  }
  return dataFiles;
}

export async function saveDesignPage(
  design: Design,
  {
    includesData,
    ...options
  }: ViewOptions & { includesData: boolean; includesSource: boolean; includesRecordedKeys: boolean },
): Promise<void> {
  const dataFiles = includesData ? await readDataFiles(design) : new Map();
  const html = await createDesignPage(design, { ...options, dataFiles, locale: getLocale(), readPart });
  downloadFile(`${getSettings(design).name}.html`, html, "text/html");
}

export async function saveLessonPage(lesson: Lesson): Promise<void> {
  downloadFile(`${lesson.id}.html`, await createLessonPage(lesson, { locale: getLocale(), readPart }), "text/html");
}
