/**
 * Returns a function that caches the result of `make`, and calls it again only when one of the
 * inputs has changed.
 */
export function memo<Value>(inputs: () => readonly unknown[], make: () => Value): () => Value {
  let kept: { readonly inputs: readonly unknown[]; readonly value: Value } | undefined;
  return () => {
    const now = inputs();
    if (!kept || now.some((input, i) => input !== kept!.inputs[i]))
      kept = { inputs: now, value: make() };
    return kept.value;
  };
}
