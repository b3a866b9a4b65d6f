export const DICTIONARY = Buffer.from('{"type":"message","id":"","parentId":"","timestamp":"');
