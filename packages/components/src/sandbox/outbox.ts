/**
 * The outbox layout. A call from QuickJS to the host costs more than processing a tuple, so a script makes none. It
 * appends records to the outbox, a Float64Array shared with the host, and returns its strings concatenated.
 */
export const OUTBOX = {
  /** Header cell indexes. The host writes the first two cells, and the guest writes the next three. */
  now: 0,
  sourceTask: 1,
  end: 2,
  textLength: 3,
  outcome: 4,
  records: 5,

  /** Values of the `outcome` cell. */
  returned: 0,
  returnedFalse: 1,
  failedInput: 2,
  overflowed: 3,

  /** Record types. An emit record instead starts with a stream index (0 or greater), followed by the values. */
  directTask: -1,
  numberId: -2,
  stringId: -3,
  anchors: -4,
  keep: -5,
  ack: -6,
  fail: -7,
  log: -8,

  /** Value tags. A number or a string's length occupies one cell. Any other value is NaN followed by a tag. */
  null: 0,
  nan: 1,
  bigint: 2,
} as const;
