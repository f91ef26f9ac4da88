// The browser, and the binary in a scratch home that is out of reach of the machine's real agents.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @param {string} path */
export const repo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const BINARY = resolve(process.env.REFRAIN_BIN ?? repo("target/debug/refrain"));

export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Home {
  folder = mkdtempSync(join(tmpdir(), "refrain-"));
  #options = { cwd: this.folder, env: { HOME: this.folder, REFRAIN_HOME: join(this.folder, "home"), TZ: "UTC" } };
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #server;

  /** @type {(name: string, text: string) => void} */
  write(name, text) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** @param {string[]} args */
  run(...args) {
    return JSON.parse(execFileSync(BINARY, [...args, "--json"], { ...this.#options, encoding: "utf8" }));
  }

  /** @param {[actor: string, text: string][]} habits Each is asked on five mornings. */
  learn(habits) {
    const turns = habits.flatMap(([actorId, content]) =>
      [2, 3, 4, 5, 6].map((day) => {
        const timestamp = `2026-03-0${day}T07:05:00Z`;
        return JSON.stringify({ sessionId: `${actorId}-${day}`, actorId, role: "user", content, timestamp });
      }),
    );
    this.write("turns.jsonl", turns.join("\n"));
    this.run("learn", "turns.jsonl");
  }

  /** The files of the jobs that approvals have saved. */
  jobs() {
    const names = readdirSync(join(this.folder, "home"), { recursive: true, encoding: "utf8" });
    return names.filter((name) => /^automations\/[^.]/.test(name));
  }

  /** @type {(...args: string[]) => Promise<{ url: string, link: string, token: string, ingestToken: string }>} */
  async serve(...args) {
    const server = spawn(BINARY, ["serve", "--port", "0", "--json", ...args], this.#options);
    this.#server = server;
    for await (const banner of createInterface(server.stdout)) return JSON.parse(banner);
    throw new Error(`the server did not start: ${await server.stderr.toArray()}`);
  }

  async stop() {
    if (this.#server?.kill()) await once(this.#server, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
