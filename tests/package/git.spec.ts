import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { folderWith, LESSON, lessonOutput, projectWith, ROOT, runInstalled, sh, throughEnd } from "./support.ts";

test("an install from git builds the package, and run prints lesson 10's output", () => {
  test.setTimeout(10 * 60_000);
  // A repository of its own, so that the test sees the files as they are and not as last committed.
  const repository = folderWith();
  const folders = [repository];
  const git = (...args) => sh(ROOT, "git", "--git-dir", repository, "--work-tree", ROOT, ...args);
  try {
    sh(repository, "git", "init", "--bare", "--quiet");
    git("add", "--all");
    git(
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.invalid",
      "-c",
      "commit.gpgsign=false",
      "commit",
      "--no-verify",
      "--quiet",
      "--message",
      "Snapshot",
    );
    const project = projectWith(`git+${pathToFileURL(repository)}`);
    folders.push(project);
    expect(throughEnd(runInstalled(project, "run", LESSON))).toBe(lessonOutput("post-fix"));
    expect(runInstalled(project, "export", LESSON, "-o", "-")).toContain("<flecs-debugger");
  } finally {
    for (const folder of folders) rmSync(folder, { recursive: true });
  }
});
