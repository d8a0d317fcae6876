export function parseGoBool(text: string): boolean | undefined {
  if (/^(?:1|[tT](?:rue)?|TRUE)$/.test(text)) return true;
  return /^(?:0|[fF](?:alse)?|FALSE)$/.test(text) ? false : undefined;
}
