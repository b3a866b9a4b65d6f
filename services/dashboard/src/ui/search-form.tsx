import { type ReactElement, useState } from "react";
import "./search-form.css";

interface SearchFormProps {
  name: string;
  placeholder: string;
  query: string;
  hasFocus?: boolean;
  onSearch: (query: string) => void;
}

/** Emptying the field ends the search. The browser is told not to remember it, since it may name a secret. */
export function SearchForm({ name, placeholder, query, hasFocus, onSearch }: SearchFormProps): ReactElement {
  const [typed, setTyped] = useState(query);
  const [lastQuery, setLastQuery] = useState(query);
  if (query !== lastQuery) {
    setLastQuery(query);
    setTyped(query);
  }
  return (
    <form
      className="toolbar search-form row"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(typed.trim());
      }}
    >
      <input
        type="search"
        aria-label={name}
        placeholder={placeholder}
        maxLength={1000}
        autoComplete="off"
        autoFocus={hasFocus}
        value={typed}
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (value === "") onSearch("");
        }}
      />
      <button>Search</button>
    </form>
  );
}
