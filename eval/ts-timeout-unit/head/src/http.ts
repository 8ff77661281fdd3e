export async function fetchJson(url: string, timeout: number): Promise<unknown> {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeout * 1000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}
