import { Section } from "../ui/section";

export function Lists() {
  return <Section title="Lists">…</Section>;
}
