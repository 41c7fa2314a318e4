// Loads Trystero, anew each time that it is asked for.

import { url } from "../../browser/assets.js";

const VERDICT = /^\[\s*"OK"\s*,\s*"\w+"\s*,\s*(true|false)/;
const EVENT = /^\[\s*"EVENT"/;

// Trystero takes no class of sockets to use. Nothing else in the page opens one.
globalThis.WebSocket = class extends WebSocket {
  /** Whether the relay passes on what we send. One can be open, and refuse it all. */
  carries;

  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      const verdict = VERDICT.exec(data);
      if (verdict) this.carries = verdict[1] === "true";
      else if (EVENT.test(data)) this.carries ??= true;
    });
  }

  // Trystero asks for events dated from now, so a device whose clock is fast would hear no answer.
  // Asking for no stored events says the same, by nobody's clock.
  send(text) {
    super.send(text.replace(/"since":\d+/, '"limit":0'));
  }
};

let copies = 0;

/** A Trystero with a new identity and new sockets, as after a reload. */
export const freshTrystero = () => import(`${url("web/online/links/trystero.js")}#${++copies}`);
