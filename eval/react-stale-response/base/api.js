/** Short queries match many rows and can take seconds. Resolves to [] on a failure. */
export const search = (query) =>
  fetch(`/search?q=${encodeURIComponent(query)}`)
    .then((response) => response.json())
    .catch(() => []);
