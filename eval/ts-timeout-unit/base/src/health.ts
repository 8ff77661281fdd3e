import { fetchJson } from "./http.js";

/** The load balancer gives up on this probe after two seconds. */
export async function isHealthy(base: string): Promise<boolean> {
  return fetchJson(`${base}/ping`, 800).then(
    () => true,
    () => false,
  );
}
