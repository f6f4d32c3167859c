// The whole page: the bar along the top, and the section that the address names.

import "./workshop.css";

import { Toasts } from "../ui/toasts";
import { Link } from "../ui/buttons";
import { address } from "./address";
import { SECTIONS } from "./sections";
import { say } from "./words";

export function Workshop() {
  const { View } = SECTIONS.find(({ name }) => name === address.value.section) ?? SECTIONS[0]!;
  return (
    <>
      <header class="top">
        {SECTIONS.map(({ name }) => <Link key={name} to={{ section: name }}>{say(`shell.${name}`)}</Link>)}
      </header>
      <div class="below"><View /></div>
      <Toasts />
    </>
  );
}
