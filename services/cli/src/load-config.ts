import { type Config, type Hooks, loadConfigFile } from "@turnfold/engine";

export interface ConfigOptions {
  config?: string;
}

export async function loadConfig(options: ConfigOptions): Promise<{ config?: Config; hooks?: Hooks }> {
  return options.config === undefined ? {} : loadConfigFile(options.config);
}
