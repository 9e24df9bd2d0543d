import { afterEach, expect, test, vi } from "vitest";
import { LiveSocket } from "../src/platform/net/socket";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a message sent after leaving a room does not connect to it again", () => {
  const opened = [];
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { baseURI: "http://localhost/", addEventListener() {} });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        opened.push(this);
      }
      send() {}
      close() {}
    },
  );
  const socket = new LiveSocket("rooms/a", { hello: () => ({ type: "hello" }), receive() {} });
  socket.connect();
  opened[0].onopen();
  opened[0].onmessage({ data: '{"type":"state"}' });
  socket.close();
  socket.send({ type: "ping" });
  vi.advanceTimersByTime(6000);
  expect(opened).toHaveLength(1);
});

test("while seconds count, a server that is down is tried at least once a second", async () => {
  const tries = [];
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { baseURI: "http://localhost/", addEventListener() {} });
  vi.stubGlobal("fetch", async () => {
    tries.push(Date.now());
    throw new TypeError("refused");
  });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        setTimeout(() => this.onclose({ code: 1006 }));
      }
      close() {}
    },
  );
  const socket = new LiveSocket("rooms/a", { hello: () => ({ type: "hello" }), receive() {} });
  socket.hurried = true;
  socket.connect();
  await vi.advanceTimersByTimeAsync(30_000);
  socket.close();
  expect(tries.length).toBeGreaterThan(30);
  expect(Math.max(...tries.slice(1).map((at, index) => at - tries[index]))).toBeLessThan(1000);
});

test("a quiet socket is pinged four times in the minute after which nginx would close it", () => {
  const [opened, sent] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { baseURI: "http://localhost/", addEventListener() {} });
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor() {
        opened.push(this);
      }
      send(message) {
        sent.push(JSON.parse(message).type);
        const answer = { type: sent.at(-1) === "ping" ? "pong" : "state", now: Date.now() };
        setTimeout(() => this.onmessage({ data: JSON.stringify(answer) }), 50);
      }
    },
  );
  new LiveSocket("rooms/a", { hello: () => ({ type: "hello" }), receive() {} }).connect();
  opened[0].onopen();
  vi.advanceTimersByTime(61_000);
  expect(sent).toEqual(["hello", "ping", "ping", "ping", "ping"]);
  expect(opened).toHaveLength(1);
});
