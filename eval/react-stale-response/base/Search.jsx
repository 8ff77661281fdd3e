import { useState } from "react";
import { search } from "./api.js";

export function Search() {
  const [query, setQuery] = useState("");
  const [results, setResults] = useState([]);

  return (
    <section>
      <input aria-label="Search" value={query} onChange={(event) => setQuery(event.target.value)} />
      <button type="button" onClick={() => search(query).then(setResults)}>Search</button>
      <ul>{results.map((result) => <li key={result.id}>{result.name}</li>)}</ul>
    </section>
  );
}
