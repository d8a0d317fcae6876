const figure = (count: number) => count.toLocaleString("en-US");

/** Says that an estimate is over its limit, and by how much. */
export function describeExcess(cost: number, limit: number): string {
  if (!Number.isSafeInteger(cost))
    return "has no bound on its estimated cost, as the server knows no size for a value in it";
  return `has an estimated cost of ${figure(cost)}, over the server's limit of ${figure(limit)}`;
}
