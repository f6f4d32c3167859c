import { Section } from "../ui/section";

export function Desk() {
  return <Section title="Desk">…</Section>;
}
