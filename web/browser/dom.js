// Small helpers.

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export const topDialog = () => all("dialog:modal").at(-1);

/** Tells whoever listens on the document, Python included. False if a listener objected. */
export const send = (name) => document.dispatchEvent(new Event(name, { cancelable: true }));

/** Resolves once the page has been painted, or at once in a hidden tab, where it never is. */
export const afterFirstFrame = () =>
  new Promise((resolve) => {
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
