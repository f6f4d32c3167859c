// Carries what was typed and chosen across the reload that brings a new edition. offline.js
// announces that with "updating" on the document; "restored" follows once all is back.
"use strict";

// A page's scripts share one scope, and the block keeps these names out of it.
{
  /** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
  /** @typedef {string | boolean | string[]} Content */
  /**
   * @typedef {object} Saved
   * @property {string} fragment
   * @property {Record<string, Content>} contents
   * @property {string} [focused]
   * @property {[number | null, number | null]} [selection]
   */

  const KEY = `mfzprint fields ${location.pathname}`;
  const NOT_TYPED = ["button", "file", "hidden", "image", "password", "reset", "submit"];

  /** @param {Field} field */
  function isTickable(field) {
    return field.type === "radio" || field.type === "checkbox";
  }

  /** By names that hold when a new edition adds or moves fields. */
  function namedFields() {
    const all = /** @type {NodeListOf<Field>} */ (document.querySelectorAll("input, textarea, select"));
    /** @type {Map<string, Field>} */
    const fields = new Map();
    for (const [index, field] of Array.from(all).entries()) {
      const name = field.id || field.name || index;
      const choice = isTickable(field) ? field.value : "";
      if (!NOT_TYPED.includes(field.type)) fields.set(`${field.type} ${name} ${choice}`, field);
    }
    return fields;
  }

  /**
   * @param {Field} field
   * @returns {Content}
   */
  function contentOf(field) {
    if ("selectedOptions" in field) return Array.from(field.selectedOptions, ({ value }) => value);
    return "checked" in field && isTickable(field) ? field.checked : field.value;
  }

  /**
   * @param {Field} field
   * @param {Content} content
   */
  function put(field, content) {
    if (typeof content === "string") {
      field.value = content;
    } else if (typeof content === "boolean") {
      // A radio button is cleared by ticking another, so a choice that is gone leaves the default.
      if ("checked" in field && (content || field.type === "checkbox")) field.checked = content;
    } else if ("options" in field) {
      for (const option of field.options) option.selected = content.includes(option.value);
    }
  }

  function save() {
    /** @type {Saved} */
    const saved = { fragment: location.hash, contents: {} };
    for (const [name, field] of namedFields()) {
      saved.contents[name] = contentOf(field);
      if (field !== document.activeElement) continue;
      saved.focused = name;
      if ("selectionStart" in field) saved.selection = [field.selectionStart, field.selectionEnd];
    }
    sessionStorage.setItem(KEY, JSON.stringify(saved));
  }

  /** @returns {Saved | null} */
  function takeSaved() {
    try {
      const text = sessionStorage.getItem(KEY);
      sessionStorage.removeItem(KEY);
      return JSON.parse(text ?? "null");
    } catch {
      return null; // storage is switched off, so nothing was saved
    }
  }

  /** @param {Saved} saved */
  function restore({ fragment, contents, focused, selection }) {
    const fields = namedFields();
    const changed = [];
    for (const [name, field] of fields) {
      const before = String(contentOf(field));
      if (name in contents) put(field, contents[name]);
      if (String(contentOf(field)) !== before) changed.push(field);
    }
    // Only now, so that no listener sees a form half restored.
    for (const field of changed) {
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    // A listener may have taken those events for an edit, and cleared the fragment.
    if (fragment && !location.hash) history.replaceState(history.state, "", fragment);
    const field = fields.get(focused ?? "");
    field?.focus({ preventScroll: true });
    if (field && "setSelectionRange" in field && selection && selection[0] !== null) {
      field.setSelectionRange(...selection);
    }
    document.dispatchEvent(new CustomEvent("restored"));
  }

  document.addEventListener("updating", (event) => {
    if (!namedFields().size) return;
    try {
      save();
      window.addEventListener("pagehide", save); // typing goes on until the new page arrives
    } catch {
      event.preventDefault(); // with nowhere to keep the fields, the reader chooses when to reload
    }
  });
  // By then the page's own scripts have run, and are listening.
  document.addEventListener("DOMContentLoaded", () => {
    const saved = takeSaved();
    if (saved) restore(saved);
  });
}
