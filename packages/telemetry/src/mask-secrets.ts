const SECRETS = /\b(?:tfk_|sk-)[\w-]{8,}|(?<=\bBearer )\S+|(?<=:\/\/)[^\s/]+(?=@)/g;

/** Masks Turnfold keys, provider keys, bearer tokens and the credentials in URLs. */
export function maskSecrets(text: string): string {
  return text.replace(SECRETS, "***");
}
