import { randomInt } from "node:crypto";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** Excludes ambiguous characters (i, l, o, 0, 1), because students type the room's URL from a projector. */
const TOKEN_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";
const TOKEN_LENGTH = 10;

export function generateRoomToken(): string {
  return Array.from({ length: TOKEN_LENGTH }, () => TOKEN_ALPHABET[randomInt(TOKEN_ALPHABET.length)]).join("");
}

export function isRoomToken(text: string): boolean {
  return text.length === TOKEN_LENGTH && [...text].every((character) => TOKEN_ALPHABET.includes(character));
}

/** Sorts 192.168/16 and 10/8 first, as the usual Wi-Fi ranges. Others are more often a container bridge or a VPN. */
const getAddressRank = (address: string) => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);

function listLocalAddresses(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((interfaceAddresses) => interfaceAddresses ?? [])
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []));
  return addresses.length > 0 ? addresses.sort((a, b) => getAddressRank(a) - getAddressRank(b)) : ["127.0.0.1"];
}

/** Returns the room's URLs, with `token`. A wildcard `address` yields one per external IPv4 address. */
export function createRoomUrls({ address, port }: AddressInfo, token: string): string[] {
  const hosts = address === "0.0.0.0" || address === "::" ? listLocalAddresses() : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/?token=${token}`);
}
