// The QR encoder and the default servers.

import settings from "./settings.json";

export { encode as encodeQr } from "uqr";

export const defaultSettings = JSON.stringify(settings);
