import { fetchJson } from "./http.js";

export const loadRates = (base: string) => fetchJson(`${base}/rates`, 5);
