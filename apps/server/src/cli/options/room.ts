import { type Command, Option } from "commander";
import { DEFAULT_ROOM_LIMITS } from "../../room/limits";
import { createIntegerParser } from "./integer";

export interface RoomOptions {
  room?: boolean;
  roomPort: number;
  roomHost: string;
  roomRuns: number;
  roomRunsEach: number;
  roomNewLink?: boolean;
}

export function addRoomOptions(program: Command): void {
  program.option("--room", "also serve a classroom, which others on the network can watch");
  for (const option of [
    new Option("--room-port <N>", "the room's port").argParser(createIntegerParser(0, 65_535)).default(4748),
    new Option("--room-host <H>", "the room's address").default("0.0.0.0"),
    new Option("--room-runs <N>", "the most runs for the class")
      .argParser(createIntegerParser(1))
      .default(DEFAULT_ROOM_LIMITS.maxRuns),
    new Option("--room-runs-each <N>", "and for one student")
      .argParser(createIntegerParser(1))
      .default(DEFAULT_ROOM_LIMITS.maxRunsPerStudent),
    new Option("--room-new-link", "do not reuse the watch link from before a restart"),
  ]) {
    program.addOption(option.implies({ room: true }));
  }
}
