// Builds the command before it is packed. Plain JavaScript, since npm runs it on the system's Node.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const { npm_config_user_agent: agent = "", npm_lifecycle_event: event } = process.env;

// pnpm runs `prepare` after every install, where a build is not wanted. For a git URL, npm runs no other script.
const buildsOn = agent.startsWith("pnpm/") ? "prepack" : "prepare";

// To prepare a git URL, npm starts a second npm in a temporary clone. That one inherits `--global` and links
// the clone over the package being unpacked, so the install would succeed and leave a command that is gone.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true") {
  console.error(
    'npm cannot install a git URL with --global. Clone it and run: npm install -g "./$(npm pack --silent)"',
  );
  process.exit(1);
}

if (event === buildsOn) {
  // npm has installed the root package alone, in a layout that pnpm cannot take over.
  if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
  // `npm install --global` and `npm pack --dry-run` would pass their flags on to npx.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  for (const step of ["install --frozen-lockfile", "run build"]) {
    // Standard output belongs to `npm pack`, which prints the tarball's name there.
    execSync(`npx -y ${packageManager} ${step}`, { env, stdio: ["ignore", process.stderr, "inherit"] });
  }
}
