// The drawings of the avatars, which Home does not show and so does not carry.

import { url } from "./assets.js";

const ID = "avatar-art";

/** Fetches them, unless that is under way or done. After a failure, the next call tries again. */
export function fetchAvatarArt() {
  if (document.getElementById(ID)) return;
  const link = document.createElement("link");
  link.addEventListener("error", () => link.remove());
  document.head.append(
    Object.assign(link, { id: ID, rel: "stylesheet", href: url("avatars.css") }),
  );
}
