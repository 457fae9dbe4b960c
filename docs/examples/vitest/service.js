// Starts Rollcheck once for the whole run. `rollcheck` must be on the PATH.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export default async function ({ provide }) {
  const flags = ["--host=127.0.0.1", "--port=0", "--workers=1", "--no-access-log"];
  const service = spawn("rollcheck", flags, { stdio: ["ignore", "pipe", "inherit"] });
  const firstLine = await new Promise((resolve, reject) => {
    createInterface(service.stdout).once("line", resolve);
    service.once("error", reject).once("exit", () => reject(new Error("Rollcheck did not start.")));
  });
  provide("rollcheckUrl", firstLine.match(/http:\/\/\S+/)[0]);
  return () => service.kill();
}
