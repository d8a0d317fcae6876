/** Text in which no URL has a user, a password or a query, any of which may be a credential. */
export function withoutCredentials(text: string): string {
  return text.replace(/(:\/\/)[^/\s]*@/g, "$1").replace(/(:\/\/[^\s?"']*)\?[^\s"']*/g, "$1");
}
