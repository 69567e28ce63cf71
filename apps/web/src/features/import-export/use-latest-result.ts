import type { Message } from "@tuplescope/core";
import { getErrorMessage } from "@tuplescope/core";
import { useEffect, useRef, useState } from "react";

export type JobResult<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Message };

/** Returns the value of `job`, or the message of its error. */
export function settleJob<Value>(job: Promise<Value>): Promise<JobResult<Value>> {
  return job.then(
    (value) => ({ value }),
    (error) => ({ error: getErrorMessage(error) }),
  );
}

/**
 * Returns the latest result of `runJob`. Of the inputs received during a job, only the last is processed. `stale` is
 * true until `result` corresponds to `input`.
 */
export function useLatestResult<Input, Result>(input: Input, runJob: (input: Input) => Promise<Result>) {
  const [completedJob, setCompletedJob] = useState<{ input: Input; result: JobResult<Result> }>();
  const isRunningRef = useRef(false);
  useEffect(() => {
    if (isRunningRef.current || completedJob?.input === input) return;
    isRunningRef.current = true;
    void settleJob(runJob(input)).then((result) => {
      isRunningRef.current = false;
      setCompletedJob({ input, result });
    });
  }, [input, runJob, completedJob]);
  return { result: completedJob?.result, stale: completedJob?.input !== input };
}
