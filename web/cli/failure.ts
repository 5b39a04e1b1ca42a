export const EXIT = {
  ok: 0,
  /** The program was refused, aborted or hit a limit; the builds differ; a check failed. */
  failed: 1,
  /** The command could not do its job. */
  trouble: 2,
  /** Ctrl-C, as a shell reports it. */
  interrupted: 130,
} as const;

/** A problem that the user can fix. It is printed as a message, with no stack. */
export class Failure extends Error {
  /** Further lines, such as a compiler's. */
  details: string[] = [];
}

const REASONS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "it is in use",
};

/** A handler for `catch` that turns a system error into `cannot read X: no such file or folder`. */
export const cannot =
  (action: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw error instanceof Failure
      ? error
      : new Failure(`cannot ${action}: ${REASONS[error.code ?? ""] ?? error.message}`);
  };
