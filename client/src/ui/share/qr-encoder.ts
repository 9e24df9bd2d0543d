/** No part of the first load. The service worker knows the download by this file's name. */

export { encode } from "uqr";
