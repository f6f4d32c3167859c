import { Section } from "../ui/section";

export function Print() {
  return <Section title="Print">…</Section>;
}
