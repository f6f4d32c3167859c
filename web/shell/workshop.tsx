// The whole page.

import "./workshop.css";

import { host } from "../hosts/chosen";
import { Toasts } from "../ui/toasts";
import { EngineProgress } from "./banners";
import { Project } from "./project";
import { Stored } from "./stored";

export function Workshop() {
  return (
    <>
      {host.library ? <Stored library={host.library} /> : <Project />}
      <EngineProgress />
      <Toasts />
    </>
  );
}
