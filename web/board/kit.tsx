import { Section } from "../ui/section";

export function Kit() {
  return <Section title="Kit">…</Section>;
}
