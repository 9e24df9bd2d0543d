// Every test starts in English, as the page does once it has loaded.

import { setLanguage } from "../../src/text";

await setLanguage("en");
