import { createRange, type FieldType, type Value } from "@tuplescope/core";

const MURMUR2_SEED = 0x9747b28c;
const MURMUR2_MULTIPLIER = 0x5bd1e995;
const LONE_SURROGATE_PATTERN = /\p{Surrogate}/gu;
const CANONICAL_NAN_BITS = 0x7ff8n << 48n;
const numberBytes = new Uint8Array(8);
const numberView = new DataView(numberBytes.buffer);
const textEncoder = new TextEncoder();
/** Holds a short ASCII key, which is then hashed without an allocation. */
const asciiBuffer = new Uint8Array(256);

/** Returns the bytes that Kafka's StringSerializer, IntegerSerializer and so on write for `key`. */
export function serializeKey(key: NonNullable<Value>, type: FieldType): Uint8Array {
  // Java encodes an unpaired surrogate as a question mark.
  if (typeof key === "string") return textEncoder.encode(key.replace(LONE_SURROGATE_PATTERN, "?"));
  if (typeof key === "boolean") return Uint8Array.of(Number(key));
  if (type === "int") numberView.setInt32(0, Number(key));
  else if (type === "long") numberView.setBigInt64(0, BigInt(key));
  else if (Number.isNaN(key)) numberView.setBigInt64(0, CANONICAL_NAN_BITS);
  else numberView.setFloat64(0, Number(key));
  return numberBytes.slice(0, type === "int" ? 4 : 8);
}

/** Kafka's `Utils.murmur2` of the first `length` bytes. */
export function computeMurmur2(bytes: Uint8Array, length = bytes.length): number {
  const tailIndex = length & ~3;
  let hash = MURMUR2_SEED ^ length;
  for (let i = 0; i < tailIndex; i += 4) {
    const word = bytes[i]! | (bytes[i + 1]! << 8) | (bytes[i + 2]! << 16) | (bytes[i + 3]! << 24);
    const product = Math.imul(word, MURMUR2_MULTIPLIER);
    hash = Math.imul(hash, MURMUR2_MULTIPLIER) ^ Math.imul(product ^ (product >>> 24), MURMUR2_MULTIPLIER);
  }
  for (let i = tailIndex; i < length; i++) hash ^= bytes[i]! << (8 * (i - tailIndex));
  if (tailIndex < length) hash = Math.imul(hash, MURMUR2_MULTIPLIER);
  hash = Math.imul(hash ^ (hash >>> 13), MURMUR2_MULTIPLIER);
  return hash ^ (hash >>> 15);
}

/** Copies `text` to `asciiBuffer`. Returns false if it is too long or not ASCII. */
function copyAsciiText(text: string): boolean {
  if (text.length > asciiBuffer.length) return false;
  let codeBits = 0;
  for (let i = 0; i < text.length; i++) codeBits |= asciiBuffer[i] = text.charCodeAt(i);
  return codeBits < 0x80;
}

/** Returns the non-negative hash that Kafka's producer divides by the partition count. */
export function hashRecordKey(key: NonNullable<Value>, type: FieldType): number {
  const isBuffered = typeof key === "string" && copyAsciiText(key);
  return (isBuffered ? computeMurmur2(asciiBuffer, key.length) : computeMurmur2(serializeKey(key, type))) & 0x7fffffff;
}

/** Returns the partition to which Kafka's producer sends a record with `key`. */
export function getKeyPartition(key: NonNullable<Value>, type: FieldType, partitionCount: number): number {
  return hashRecordKey(key, type) % partitionCount;
}

/** Returns the index of the spout task that reads `partition`, as KafkaSpout's RoundRobinManualPartitioner assigns it. */
export function getPartitionTaskIndex(partition: number, taskCount: number): number {
  return partition % taskCount;
}

/** Returns the partitions that the spout task at `taskIndex` reads, in ascending order. A surplus task has none. */
export function getTaskPartitions(taskIndex: number, taskCount: number, partitionCount: number): number[] {
  const length = Math.max(0, Math.ceil((partitionCount - taskIndex) / taskCount));
  return createRange(length).map((index) => taskIndex + index * taskCount);
}
