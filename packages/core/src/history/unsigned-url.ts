/** For each kind of signed URL: the parameter that marks it, and those that change when it is signed again. */
const SIGNATURES: Array<[mark: RegExp, changing: RegExp]> = [
  // S3, Google Cloud Storage and Alibaba OSS, in their fourth versions.
  [
    /^x-(amz|goog|oss)-signature$/,
    /^x-(amz|goog|oss)-(signature|signature-version|date|expires|credential|algorithm|signedheaders|security-token)$/,
  ],
  // Their earlier versions, CloudFront and Cloud CDN.
  [
    /^signature$/,
    /^(signature|expires|policy|key-pair-id|keyname|(aws|oss)accesskeyid|googleaccessid|(x-amz-)?security-token)$/,
  ],
  // Azure's shared access signatures.
  [/^sig$/, /^(sig|se|st|sv|skt|ske|skoid|sktid|sks|skv)$/],
  // Tencent COS.
  [/^q-signature$/, /^(q-signature|q-sign-time|q-key-time|q-ak|x-cos-security-token)$/],
  // Discord.
  [/^hm$/, /^(hm|ex|is)$/],
];
const SUPABASE_PATH = /\/storage\/v1\/(object|render\/image)\/sign\//;

/** An attachment's source without its signature and expiry. Any other parameter may choose the file, and stays. */
export function unsignedUrl(source: string): string {
  const queryStart = source.startsWith("http") ? source.indexOf("?") : -1;
  if (queryStart < 0) return source;
  const address = source.slice(0, queryStart);
  const parameters = source.slice(queryStart + 1).split("&");
  const names = parameters.map((parameter) => parameter.split("=", 1)[0]!.toLowerCase());
  const changing = SUPABASE_PATH.test(address)
    ? /^token$/
    : SIGNATURES.find(([mark]) => names.some((name) => mark.test(name)))?.[1];
  if (!changing) return source;
  return `${address}?${parameters.filter((_, index) => !changing.test(names[index]!)).join("&")}`;
}
