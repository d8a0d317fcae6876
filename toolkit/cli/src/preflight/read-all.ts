import type { Input, InputBatch, Source } from "@kubewright/sources";
import { Progress } from "../terminal/progress.js";
import { counted } from "../terminal/style.js";
import type { CheckJob } from "../validate/check-job.js";
import type { Result } from "../validate/result.js";
import type { SourceResults } from "../validate/results.js";

/** An input, with what `validate` says of it. */
export interface Document {
  readonly source: Source;
  readonly input: Input;
  readonly result: Result;
  readonly results: SourceResults;
}

/** Reads and checks every input, and holds them all. */
export async function readAll(job: CheckJob): Promise<{ batches: InputBatch[]; documents: Document[] }> {
  const batches: InputBatch[] = [];
  const documents: Document[] = [];
  const progress = new Progress();
  let current: Pick<Document, "source" | "results"> | undefined;
  try {
    for await (const batch of job.inputs.read((await job.checkerFor()).findKind)) {
      const { source } = batch;
      const inputs = [...batch.inputs];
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
  return { batches, documents };
}
