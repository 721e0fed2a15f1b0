// This browser's own settings: each is a checkbox with a `data-preference`.

const STORED_AS = "playbyear-preferences-1";

/** @type {Record<string, boolean>} */
export const preferences = {
  contrast: matchMedia("(prefers-contrast: more)").matches,
  still: matchMedia("(prefers-reduced-motion: reduce)").matches,
  reader: false,
  keys: true,
};
/** @type {Record<string, boolean>} */
const chosen = JSON.parse(recall(STORED_AS) ?? "{}");

/** @param {(name: string) => void} [onChange] */
export function offerPreferences(onChange) {
  const boxes = [...document.querySelectorAll("input")].filter((box) => box.dataset.preference);
  function apply() {
    Object.assign(preferences, chosen);
    for (const box of boxes) box.checked = preferences[box.dataset.preference ?? ""] ?? false;
    for (const name of ["contrast", "still"]) {
      document.documentElement.classList.toggle(name, preferences[name]);
    }
  }
  for (const box of boxes) {
    box.addEventListener("change", () => {
      const name = box.dataset.preference ?? "";
      chosen[name] = box.checked;
      remember(STORED_AS, JSON.stringify(chosen));
      apply();
      onChange?.(name);
    });
  }
  apply();
}

/**
 * A browser may forbid storage. Then nothing is remembered.
 * @param {string} name
 */
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // As in `recall`.
  }
}
