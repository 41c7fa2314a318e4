// All that JavaScript and Python tell each other of the page. `page_events.py` is the other end.

const declare = (name) => ({
  /** False if a listener objected. */
  send: () => document.dispatchEvent(new Event(name, { cancelable: true })),
  listen: (listener) => document.addEventListener(name, listener),
});

export const wentHome = declare("home");
export const leftHome = declare("left-home");
export const backPressed = declare("back-pressed");
export const dialogsChanged = declare("dialogs-changed");
export const contentReplaced = declare("content-replaced");
export const actionChanged = declare("action-changed");
export const languageChosen = declare("language-chosen");
export const gameStarted = declare("game-started");
export const ourRulesChanged = declare("our-rules-changed");
export const invited = declare("invited");
export const crashed = declare("crashed");

// Each bundle has its own copy of this module.
window.pageState ??= {
  atHome: true,
  /** The control of Home's or set-up's that waits for Python. */
  pendingControl: null,
  // Python counts how many of each are showing.
  screens: 0,
  toasts: 0,
  savedGames: 0,
  untranslatables: 0,
};
export const { pageState } = window;
