import { Section } from "../ui/section";

export function Files() {
  return <Section title="Files">…</Section>;
}
