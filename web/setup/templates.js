// What the build has written into the page for set-up, in `emptyhand/site/setup_forms.py`.

const template = (id) => document.getElementById(id);

export const copy = (id) => document.importNode(template(id).content, true);

/** The games, the rule sets and the engine's limits. */
export const facts = JSON.parse(template("sentences").dataset.facts);

/** A sentence in the page's language, with its blanks filled in. */
export function say(key, values = {}) {
  const { textContent } = template("sentences").content.querySelector(`[data-say="${key}"]`);
  return textContent.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Sets a text only if it differs, so that a live region does not repeat itself. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
