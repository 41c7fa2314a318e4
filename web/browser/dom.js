// Finding elements, and waiting for the first paint.

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export const topDialog = () => all("dialog:modal").at(-1);

/** Resolves once the page has been painted, or at once in a hidden tab, where it never is. */
export const afterFirstFrame = () =>
  new Promise((resolve) => {
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
