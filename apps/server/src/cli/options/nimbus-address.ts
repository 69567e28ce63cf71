import type { NimbusAddress } from "@tuplescope/storm-runtime/nimbus";
import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

const DEFAULT_THRIFT_PORT = 6627;

/** Parses `--nimbus` for Commander. */
export function parseNimbusAddress(text: string): NimbusAddress {
  const [, hostname, ipv6Address, port = DEFAULT_THRIFT_PORT] =
    /^(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d+))?$/i.exec(text) ?? [];
  const host = hostname ?? ipv6Address;
  if (host && Number(port) >= 1 && Number(port) <= 65_535) return { host, port: Number(port) };
  throw createArgumentError(optionMessages.invalidNimbusAddress());
}
