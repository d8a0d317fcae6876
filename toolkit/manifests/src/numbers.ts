const INT64_END = 2n ** 63n;

export function fitsInt64(value: bigint): boolean {
  return value >= -INT64_END && value < INT64_END;
}

/** kubectl keeps an integer exactly while it fits in 64 bits, and makes a float of it after that. */
export function fromInteger(value: bigint): number | bigint {
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) || !fitsInt64(value) ? rounded : value;
}

/** A whole float reaches the server as its shortest decimal digits, where it is an integer like any other. */
export function fromFloat(value: number): number | bigint {
  if (value === 0) return 0;
  const isLargeInteger = Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e19;
  return isLargeInteger ? fromInteger(BigInt(String(value))) : value;
}
