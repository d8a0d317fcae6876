/** The server reads the first instant of the year 1 as no time. */
export function isTimeSet(time: string | undefined): boolean {
  return time !== undefined && !/^0001-01-01T00:00:00(?:\.0+)?Z$/.test(time);
}

export function dropUnsetTimes<Name extends string>(holder: { [Key in Name]?: string }, ...names: Name[]): void {
  for (const name of names) if (holder[name] !== undefined && !isTimeSet(holder[name])) delete holder[name];
}
