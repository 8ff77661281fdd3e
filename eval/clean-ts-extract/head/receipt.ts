const dollars = (cents: number): string => `$${(cents / 100).toFixed(2)}`;

export function receipt(name: string, cents: number, taxCents: number): string {
  return `${name}: ${dollars(cents)} (tax ${dollars(taxCents)})`;
}
