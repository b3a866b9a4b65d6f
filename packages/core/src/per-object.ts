/** A subclass's private fields go onto the object that this constructor returns. */
// oxlint-disable-next-line typescript/no-extraneous-class
class FieldsOn {
  constructor(object: object) {
    return object;
  }
}

/**
 * Works a value out once for each object, and keeps it in a private field, which no copy or JSON shows. A `WeakMap`
 * would do the same, but its values outlive their request in the garbage collector, and that slows every request.
 */
export function perObject<Key extends object, Value>(): (key: Key, compute: (key: Key) => Value) => Value {
  class Remembered extends FieldsOn {
    readonly #value: Value;

    constructor(key: Key, value: Value) {
      super(key);
      this.#value = value;
    }

    static of(this: void, key: Key, compute: (key: Key) => Value): Value {
      if (#value in key) return (key as Remembered).#value;
      return Object.isExtensible(key) ? new Remembered(key, compute(key)).#value : compute(key);
    }
  }
  return Remembered.of;
}
