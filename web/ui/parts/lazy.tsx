import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { messageOf } from "../state/runs.ts";

/** A component whose code loads when it is first drawn. With a `standIn`, another part speaks of the wait. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: JSX.Element,
): (props: Props) => JSX.Element {
  const Loaded = signal<ComponentType<Props> | undefined>(undefined);
  const failure = signal("");
  let started = false;
  const start = async (): Promise<void> => {
    started = true;
    try {
      Loaded.value = await load();
    } catch (error) {
      failure.value = `This view could not be loaded: ${messageOf(error)}`;
    }
  };
  return (props) => {
    if (!started) void start();
    if (Loaded.value) return <Loaded.value {...props} />;
    if (standIn) return standIn;
    return failure.value ? (
      <Failure message={failure.value} onRetry={start} />
    ) : (
      <p class="empty" aria-busy="true">
        Loading…
      </p>
    );
  };
}

export const Failure = ({ message, onRetry }: { message: string; onRetry(): void }): JSX.Element => (
  <div class="banner error" role="alert" data-test="failure">
    <span>{message}</span>
    <button type="button" class="tool outlined" onClick={onRetry}>
      Retry
    </button>
  </div>
);
