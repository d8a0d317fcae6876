interface Slice {
  spec?: { devices?: { basic?: object }[] };
}

/** From 1.33 on, the server converts this version's devices one by one, and each comes back with `basic`. */
export function defaultResourceSlice({ spec }: Slice, release: number): void {
  if (release <= 32) return;
  for (const device of spec?.devices ?? []) device.basic ??= {};
}
