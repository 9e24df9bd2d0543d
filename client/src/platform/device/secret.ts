/** 128 random bits as hex. `crypto.randomUUID` would do, but plain http in a LAN lacks it. */
export function secret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
