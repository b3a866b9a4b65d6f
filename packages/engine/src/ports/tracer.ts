/** Ids, names and numbers, never conversation text. */
export type SpanAttributes = Record<string, string | number | boolean | undefined>;

export interface SpanOptions {
  kind: "consumer" | "client";
  attributes: SpanAttributes;
  /** A `traceparent` from elsewhere, or `null` to start a trace. By default, the span that is running. */
  parent?: string | null;
}

export interface TracedWork {
  describe(attributes: SpanAttributes): void;
  /** `type` is a code or a class's name. A message could quote the conversation. */
  fail(type: string): void;
}

/** Where there is none, tracing is off. */
export interface Tracer {
  /** The span fails if the work throws. */
  inSpan<Result>(
    name: string,
    options: SpanOptions,
    work: (span: TracedWork) => Promise<Result>,
  ): Promise<Result>;
  /** Of the span that is running, in the form of the W3C header. */
  traceparent(): string | undefined;
}
