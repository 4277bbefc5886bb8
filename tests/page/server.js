// A real server on loopback, behind a proxy that serves it under /uno/ and outlasts its restarts.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";

export const UNO = process.env.UNO ?? fileURLToPath(new URL("../../target/debug/uno", import.meta.url));
export const CODE = "KQZM7P";
const PREFIX = "/uno";
const FLAGS = "serve --json --listen 127.0.0.1:0 --web 127.0.0.1:0 --rate 0 --per-address 0 --seed 5";

const EMPTY_ROOM =
  '[{"restated":{"last_move":0,"members":[],"round_began":0,"seq":0,"settings":{"clock":60,"hints":false,"locked":false,"pace":1000}}}]';

export function tokenOf(name) {
  return CODE + createHash("md5").update(name).digest("hex");
}

/** The journal of a room in which `people` have seats, and `script` has been run. */
export function journal(people, script, clock, { pace = 1000 } = {}) {
  const hash = (name) => createHash("sha256").update(tokenOf(name)).digest("hex");
  const facts = [
    ...people.map((player) => ({ admitted: { player, token: hash(player) } })),
    { told: { type: "clock-set", seconds: clock } },
    { told: { type: "pace-set", ms: pace } },
  ];
  const commands = script.split(/[;\n]/).map((line) => `${line.trim()}\n`);
  return `# uno room 1\nversion 1\nrules official\nseed 1\nbots off\n#@ 0 ${EMPTY_ROOM}\n${commands.join("")}#@ 1 ${JSON.stringify(facts)}\n`;
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "uno-page-"));
  #wires = [];
  #proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`${PREFIX}/`) || !this.web) return outgoing.writeHead(502).end();
    const headers = { "accept-encoding": incoming.headers["accept-encoding"] ?? "identity" };
    const onward = request(
      `http://${this.web}${incoming.url.slice(PREFIX.length)}`,
      { headers },
      (answer) => {
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      },
    );
    onward.on("error", () => outgoing.destroy()).end();
  }).on("upgrade", (incoming, socket) => {
    if (incoming.url !== `${PREFIX}/ws` || !this.web) return socket.destroy();
    const onward = connect(Number(this.web.split(":")[1]), "127.0.0.1").setNoDelay();
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET /ws HTTP/1.1\r\n${headers.join("")}\r\n`);
    this.#wires.push([socket, onward]);
    pipeline(socket, onward, socket, () => onward.destroy());
  });

  static async start(room) {
    const server = new Server();
    if (room) writeFileSync(join(server.folder, `${CODE}.uno`), room);
    await once(server.#proxy.listen(0, "127.0.0.1"), "listening");
    server.link = `http://127.0.0.1:${server.#proxy.address().port}${PREFIX}/`;
    await server.run();
    return server;
  }

  async run() {
    this.child = spawn(UNO, [...FLAGS.split(" "), "--data", this.folder], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [first] = await once(createInterface(this.child.stdout), "line");
    ({ lines: this.lines, web: this.web } = JSON.parse(first));
  }

  async kill() {
    if (!this.web) return;
    this.web = null;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  /** How many WebSockets have been opened. */
  get sockets() {
    return this.#wires.length;
  }

  cut() {
    this.#wires.flat().forEach((socket) => socket.destroy());
  }

  /** Lets nothing more through the WebSocket of that number, and tells neither end. */
  silence(number) {
    this.#wires[number].forEach((socket) => socket.unpipe());
  }

  async close() {
    await this.kill();
    this.cut();
    this.#proxy.close().closeAllConnections();
    rmSync(this.folder, { recursive: true });
  }

  journal(code = CODE) {
    return readFileSync(join(this.folder, `${code}.uno`), "utf8");
  }

  /** The moves that the room has recorded. */
  moves(code) {
    return this.journal(code).match(/^\w+: .*/gm) ?? [];
  }

  /** The room's latest push number, and its state with every hand. */
  state(code) {
    const text = this.journal(code).match(/^[^]*^#@ (\d+).*\n/m);
    const input = `${text[0]}view all\nstate\n`;
    const replies = execFileSync(UNO, ["run", "--json", "-"], { input, encoding: "utf8", maxBuffer: 1e8 });
    return { seq: Number(text[1]), ...JSON.parse(replies.trim().split("\n").at(-1)).data };
  }
}
