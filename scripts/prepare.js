// Builds the command before it is packed. Plain JavaScript, since npm runs it on the system's Node.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const { npm_config_user_agent: agent = "", npm_lifecycle_event: event } = process.env;

// pnpm runs `prepare` after every install, where a build is not wanted. For a git URL, npm runs no other script.
const buildsOn = agent.startsWith("pnpm/") ? "prepack" : "prepare";

// To prepare a git URL, npm starts a second npm in a temporary clone. That one inherits `--global`, and links
// the clone where the package is about to be unpacked. Left there, the link dangles once the clone is removed.
const isPreparingClone = "_PACOTE_NO_PREPARE_" in process.env;
const destination = join(process.env.npm_config_global_prefix ?? "", "lib/node_modules", name);

if (isPreparingClone && existsSync(destination) && realpathSync(destination) === process.cwd()) {
  unlinkSync(destination);
  mkdirSync(destination);
} else if (event === buildsOn) {
  // npm has installed the root package alone, in a layout that pnpm cannot take over.
  if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
  // `npm install --global` and `npm pack --dry-run` would pass their flags on to npx.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  for (const step of ["install --frozen-lockfile", "run build"]) {
    // Standard output belongs to `npm pack`, which prints the tarball's name there.
    execSync(`npx -y ${packageManager} ${step}`, { env, stdio: ["ignore", process.stderr, "inherit"] });
  }
}
