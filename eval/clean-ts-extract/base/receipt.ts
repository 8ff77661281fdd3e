export function receipt(name: string, cents: number, taxCents: number): string {
  const price = `$${(cents / 100).toFixed(2)}`;
  const tax = `$${(taxCents / 100).toFixed(2)}`;
  return `${name}: ${price} (tax ${tax})`;
}
