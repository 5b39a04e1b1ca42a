// Safari's engine, as WebKitGTK. Playwright cannot drive that build, so this speaks WebDriver to it.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folderHandler, serve } from "../../web/cli/server.ts";

const GAME = `struct Hp { int n; };
int main() {
  flecs::world world;
  for (int n = 0; n < 100; n++) world.entity().set<Hp>({0});
  world.system<Hp>("Heal").each([](Hp& hp) { hp.n++; });
  for (int frame = 0; frame < 1000; frame++) world.progress();
  world.each([](flecs::entity e, Hp& hp) { if (hp.n != 1000) puts("wrong"); });
  puts("healed");
}`;
const [CONTROL, RELEASE] = ["\uE009", "\uE000"];

async function freePort() {
  const { port, close } = await serve(() => {});
  await close();
  return port;
}

async function startWebKit() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "flecs-debugger-"))];
  // In a group of its own, so that the display and the browser end with it. Safari's workers have this small a stack.
  const group = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, JSC_maxPerThreadStackUsage: "524288" },
  });
  const call = async (method, path, body?) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => {
    process.kill(-group.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    await expect.poll(() => call("GET", "/status").catch(() => undefined), { timeout: 60_000 }).toBeDefined();
    const { sessionId } = await call("POST", "/session", {
      capabilities: { alwaysMatch: { timeouts: { script: 80_000 } } },
    });
    return { post: (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body), stop };
  } catch (error) {
    stop();
    throw error;
  }
}

test("a lesson, an edit and a long run work in WebKit", async () => {
  test.setTimeout(240_000);
  const server = await serve(folderHandler("dist/site"));
  const { post, stop } = await startWebKit();
  /** Runs a function in the page, with the lesson's first debugger. */
  const inPage = (act, ...args) =>
    post("/execute/sync", { script: `return (${act})(document.querySelector("flecs-debugger"), ...arguments)`, args });
  const textOf = (selector) => inPage((each, wanted) => each.shadowRoot.querySelector(wanted)?.textContent, selector);
  const on = (handle, action, body?) => post(`/element/${Object.values(handle)[0]}/${action}`, body);
  try {
    await post("/window/rect", { width: 1280, height: 900 });
    await post("/url", { url: `${server.url}10-batching.html` });
    await inPage((each) => customElements.whenDefined("flecs-debugger").then(() => each.settled()));
    const link = await inPage((each) =>
      document.querySelector(`a.moment[href="#${each.id}"][data-flecs-build="pre-fix"]`),
    );
    await on(link, "click");
    await expect.poll(() => inPage((each) => each.step > 0 && each.trace.build)).toBe("pre-fix");
    expect(await textOf("[data-test=output]")).toContain("B OnRemove(50)");
    // The styles rest on light-dark(), nesting and container queries.
    expect(await inPage((each) => getComputedStyle(each.shadowRoot.querySelector(".debugger")).backgroundColor)).toBe(
      "rgb(255, 255, 255)",
    );

    const edit = await inPage((each) =>
      [...each.shadowRoot.querySelectorAll("button")].find((button) => button.textContent.trim() === "Edit"),
    );
    await on(edit, "click");
    await expect.poll(() => textOf(".cm-content")).toBeTruthy();
    await on(await inPage((each) => each.shadowRoot.querySelector(".cm-content")), "click");
    const keys = [...`a${RELEASE}puts("mine");`].flatMap((value) =>
      value === RELEASE
        ? { type: "keyUp", value: CONTROL }
        : [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ],
    );
    await post("/actions", {
      actions: [{ type: "key", id: "keys", actions: [{ type: "keyDown", value: CONTROL }, ...keys] }],
    });
    await expect.poll(() => inPage((each) => [each.source, each.trace?.output])).toEqual(['puts("mine");', "mine\n"]);

    const run = await inPage(async (each, source) => {
      each.open(source);
      await each.goTo("frame 900");
      return {
        output: each.trace.output,
        frames: each.trace.outline.frames.length,
        isLaterWindow: each.trace.window.first > 0,
      };
    }, GAME);
    expect(run).toEqual({ output: "healed\n", frames: 1000, isLaterWindow: true });
    expect(await textOf("[data-test=sentence]")).toContain("900");
  } finally {
    stop();
    await server.close();
  }
});
