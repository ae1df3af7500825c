/**
 * Gathers the calls of one turn of the event loop into one, so that under load they share a round
 * trip and a commit. `run` gives an output for each input, in order. If it fails, they all do.
 */
export function batched<In, Out>(
  run: (inputs: In[]) => Promise<Out[]>,
): (input: In) => Promise<Out> {
  let open: { inputs: In[]; outputs: Promise<Out[]> } | undefined;
  function begin(): NonNullable<typeof open> {
    const inputs: In[] = [];
    const outputs = new Promise((resolve) => setImmediate(resolve)).then(() => {
      open = undefined;
      return run(inputs);
    });
    return { inputs, outputs };
  }
  return async (input) => {
    const { inputs, outputs } = (open ??= begin());
    const index = inputs.push(input) - 1;
    return (await outputs)[index]!;
  };
}
