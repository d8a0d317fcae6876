import type { Input, InputBatch, Source } from "@kubewright/sources";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";
import type { CheckJob } from "../validate/check-job.js";
import type { Result } from "../validate/result.js";
import type { SourceResults } from "../validate/results.js";
import { withVariables } from "./variables.js";

/** An input, with what `validate` says of it. */
export interface Document {
  readonly source: Source;
  readonly input: Input;
  readonly result: Result;
  readonly results: SourceResults;
}

export interface Reading {
  readonly batches: readonly InputBatch[];
  readonly documents: readonly Document[];
  /** Whether every object that will be deployed is among the documents. */
  readonly isAllKnown: boolean;
}

/** Reads and checks the inputs of every source that `isInput`, and holds them all. */
export async function readAll(job: CheckJob, isInput: (source: Source) => boolean): Promise<Reading> {
  const batches: InputBatch[] = [];
  const documents: Document[] = [];
  const progress = new Progress();
  let current: Pick<Document, "source" | "results"> | undefined;
  try {
    for await (const batch of job.inputs.read((await job.checkerFor()).findKind)) {
      const { source } = batch;
      if (!isInput(source)) continue;
      const inputs: Input[] = [];
      for (const input of batch.inputs) inputs.push(input.substituted ? await withVariables(input) : input);
      batches.push({ ...batch, inputs });
      for (const input of inputs) {
        if (current?.source !== source) current = { source, results: await job.resultsOf(source) };
        const result = await current.results.of(input);
        if (result) documents.push({ ...current, input, result });
      }
      progress.update(() => `${counted(documents.length, "object")} read, now in ${source.name}`);
    }
  } finally {
    progress.clear();
  }
  const hidesObjects = ({ role, entry, isBase }: Input) => isBase || (role === "object" && entry.error !== undefined);
  const isAllKnown =
    !batches.some(({ failure, isChartFile }) => failure !== undefined || isChartFile) &&
    !documents.some(({ input }) => hidesObjects(input));
  return { batches, documents, isAllKnown };
}
