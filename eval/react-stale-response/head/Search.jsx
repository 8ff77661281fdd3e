import { useEffect, useState } from "react";
import { search } from "./api.js";

export function Search() {
  const [query, setQuery] = useState("");
  const [results, setResults] = useState([]);

  useEffect(() => {
    search(query).then(setResults);
  }, [query]);

  return (
    <section>
      <input aria-label="Search" value={query} onChange={(event) => setQuery(event.target.value)} />
      <ul>{results.map((result) => <li key={result.id}>{result.name}</li>)}</ul>
    </section>
  );
}
