import type { ReactElement } from "react";
import { CONDITIONS, type ListFilter, STATES } from "../routing/list-filter.ts";
import { useSlashFocus } from "../ui/use-slash-focus.ts";

interface ChoiceProps<Value> {
  name: string;
  value: Value | undefined;
  /** What the lack of a value is called. */
  unset: string;
  options: ReadonlyArray<[value: Value, text: string]>;
  onChange: (value: Value | undefined) => void;
}

function Choice<Value extends string>({
  name,
  value,
  unset,
  options,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <select
      aria-label={name}
      value={value ?? ""}
      onChange={({ target }) => onChange(options[target.selectedIndex - 1]?.[0])}
    >
      <option value="">{unset}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function ListControls({
  filter,
  onChange,
}: {
  filter: ListFilter;
  onChange: (changes: ListFilter) => void;
}): ReactElement {
  const searchInput = useSlashFocus({ keepSlash: false });
  return (
    <>
      <input
        ref={searchInput}
        className="session-search"
        type="search"
        aria-label="Search sessions"
        placeholder="Search by id, model or metadata"
        maxLength={200}
        value={filter.q ?? ""}
        onChange={(event) => onChange({ q: event.target.value })}
      />
      <Choice
        name="Condition"
        unset="Any condition"
        value={filter.condition}
        options={CONDITIONS.map((name) => [name, name])}
        onChange={(condition) => onChange({ condition })}
      />
      <Choice
        name="State"
        unset="Any state"
        value={filter.state}
        options={STATES.map((name) => [name, name])}
        onChange={(state) => onChange({ state })}
      />
      <Choice
        name="Order"
        unset="Last active"
        value={filter.order}
        options={[["created", "Last created"]]}
        onChange={(order) => onChange({ order })}
      />
    </>
  );
}
