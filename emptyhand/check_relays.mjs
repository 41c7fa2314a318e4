// Sends an event through each relay, from one socket to another, with the page's own script.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

const { script, relays, kind, size, seconds } = JSON.parse(readFileSync(0, "utf8"));
const { RelaySocket } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
console.debug = () => {}; // The library prints a relay's notices.
// The library closes a socket at an error, and Node fires an error at such a close, without end.
WebSocket.prototype.close = () => {};

/** Resolves with what became of the event, and how far things had got before that. */
function check(url) {
  const [tag, content] = [randomBytes(16).toString("hex"), randomBytes(size / 2).toString("hex")];
  let stage = "connecting";
  let sentAt;
  return new Promise((resolve) => {
    const end = (outcome, detail = "") => resolve({ outcome, stage, detail });
    const listen = (steps) => (what, detail, _tags, heard) => {
      if (["closed", "refused", "unsubscribed"].includes(what)) end(what, detail);
      else steps[what]?.(heard);
    };
    const sender = new RelaySocket(
      url,
      listen({
        opened: () => {
          stage = "subscribing";
          const receiver = new RelaySocket(
            url,
            listen({
              opened: () => {
                receiver.subscribe([kind], [tag]);
                receiver.probe();
              },
              answered: () => {
                [stage, sentAt] = ["sending", performance.now()];
                sender.publish(kind, [tag], content);
              },
              heard: (heard) => {
                if (heard === content) end("carried", `${Math.round(performance.now() - sentAt)}`);
              },
            }),
          );
        },
      }),
    );
    setTimeout(() => end("silent"), seconds * 1000);
  });
}

const findings = JSON.stringify(await Promise.all(relays.map(check)));
process.stdout.write(findings, () => process.exit());
