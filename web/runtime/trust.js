// With Trusted Types, the browser refuses to turn any string into markup, but for Help's own pages.

window.trustedTypes?.createPolicy("default", {
  createHTML: (html, _, sink) => (sink.startsWith("DOMParser") ? html : null),
  // The policy's `script-src` and `worker-src` decide on these.
  createScript: (script) => script,
  createScriptURL: (address) => address,
});
