import { Plus } from "lucide-preact";
import type { ProblemKind } from "../../protocol";
import { Field } from "../controls";

export interface FieldsProps {
  /** For a form of one field. */
  label: string;
  kind: ProblemKind;
  fields: string[];
  onChange: (fields: string[]) => void;
}

const MOST_PROPERTIES = 6;
const SHAPE = [
  { label: "Columns", placeholder: "Which come out, by name" },
  { label: "Rows", placeholder: "What one row stands for" },
  { label: "Grouping", placeholder: "By what, or “none”" },
];

function padded(fields: string[], length: number): string[] {
  return Array.from({ length: Math.max(length, fields.length) }, (_, n) => fields[n] ?? "");
}

/** Enter goes to the next field, and from the last one submits. */
function goOn(field: HTMLTextAreaElement): void {
  const all = [...(field.form?.querySelectorAll("textarea") ?? [])];
  const next = all[all.indexOf(field) + 1];
  if (next) next.focus();
  else field.form?.requestSubmit();
}

export function Prose({ label, fields, onChange }: FieldsProps) {
  return <Field label={label} rows={3} value={fields[0] ?? ""} onChange={(text) => onChange([text])} />;
}

/** The fields are blank on purpose. With a list to pick from, the learner would not have to derive the properties. */
export function PropertyList({ fields, onChange }: FieldsProps) {
  const lines = padded(fields, 2);
  return (
    <>
      {lines.map((line, n) => (
        <Field
          key={n}
          label={`Property ${n + 1}`}
          value={line}
          onChange={(text) => onChange(lines.with(n, text))}
          onEnter={goOn}
        />
      ))}
      {lines.length < MOST_PROPERTIES && (
        <button type="button" class="link" onClick={() => onChange([...lines, ""])}>
          <Plus /> Add a property
        </button>
      )}
    </>
  );
}

export function Shape({ fields, onChange }: FieldsProps) {
  const parts = padded(fields, SHAPE.length);
  return (
    <>
      {SHAPE.map((part, n) => (
        <Field
          key={part.label}
          {...part}
          value={parts[n] ?? ""}
          onChange={(text) => onChange(parts.with(n, text))}
          onEnter={goOn}
        />
      ))}
    </>
  );
}
