// The libraries and data that online play needs besides Trystero.

import settings from "./settings.json";

export { hashes, schnorr } from "@noble/secp256k1";
export { encode as encodeQr } from "uqr";

export const defaultSettings = JSON.stringify(settings);
