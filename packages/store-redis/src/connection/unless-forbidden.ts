import { messageOf } from "@turnfold/protocol";

/** The reply, or `undefined` if the user's ACL forbids the command or the server has renamed it away. */
export async function unlessForbidden<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await reply;
  } catch (error) {
    if (/^NOPERM|^ERR unknown (?:sub)?command/i.test(messageOf(error))) return undefined;
    throw error;
  }
}
