// The bar along the top.

import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { host } from "../hosts/chosen";
import { Link } from "../ui/buttons";
import { Segmented } from "../ui/controls";
import { FORM_CLOSED, address, goAfresh } from "./address";
import { LANGUAGES, language, prefer } from "./language";
import { SECTIONS } from "./sections";
import { say } from "./words";

export function Top({ title, children }: { title?: string; children?: ComponentChildren }) {
  const languages = LANGUAGES.map((value) => ({ value, label: value.toUpperCase() }));
  const brand = (
    <>
      <img src="icon.svg" alt="" width="28" height="28" />
      <strong id="project">{title || "mfzprint"}</strong>
    </>
  );
  return (
    <header class="top">
      {host.library && title !== undefined ? (
        <button
          type="button"
          class="brand"
          title={say("shell.all-projects")}
          onClick={() => goAfresh({})}
        >
          <ChevronLeft />
          {brand}
          <span class="unseen">{say("shell.all-projects")}</span>
        </button>
      ) : (
        <div class="brand">{brand}</div>
      )}
      {children}
      <Segmented
        label={say("shell.page-language")}
        choices={languages}
        value={language.value}
        onChange={prefer}
      />
    </header>
  );
}

export function Tabs() {
  return (
    <nav class="tabs" aria-label={say("shell.sections")}>
      {SECTIONS.map(({ name, icon: Icon }) => (
        <Link
          key={name}
          to={{ ...FORM_CLOSED, section: name }}
          isCurrent={name === address.value.section}
        >
          <Icon />
          <span>{say(`shell.${name}`)}</span>
        </Link>
      ))}
    </nav>
  );
}
