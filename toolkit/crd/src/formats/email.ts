import { compilePattern } from "@kubewright/cel/shared/formats";

const blank = "[ \\t]*";
const atomText = "[\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{10FFFF}-]";
const dotAtom = `${atomText}+(?:\\.${atomText}+)*`;
const quotedText = '(?:[^"\\\\\\x00-\\x08\\x0a-\\x1f\\x7f]|\\\\[^\\x00-\\x08\\x0a-\\x1f\\x7f])';
const comments = `(?:${blank}\\(.*\\))?${blank}`;
const address = `${blank}(?:${dotAtom}|"${quotedText}+")@${blank}(?:${dotAtom}|\\[[\\da-fA-F:.]+\\])`;
const displayName = `(?:${blank}(?:${atomText}|\\.|"${quotedText}*"))+${comments}`;
const mailbox = `(?:${address}|(?:${displayName})?${blank}<${address}>)${comments}`;
const EMAIL = `^(?:${mailbox}|${displayName}:${mailbox};${comments})$`;

/** One RFC 5322 address, with or without a display name. */
export function isEmail(text: string): boolean {
  const pattern = compilePattern(EMAIL);
  if (pattern instanceof Error) throw pattern;
  return pattern.test(text);
}
