import { expect, it } from "vitest";
import { imageProblem } from "../../src/links/model/image-reference.js";

const digest = `sha256:${"0a".repeat(32)}`;

it.each([
  "nginx",
  "nginx:1.27-Alpine_3",
  "localhost:5000/app",
  "localhost:5000",
  "Registry.Example.com/team/app:1",
  "Team/app",
  "[::1]:5000/app",
  "my_team/a__b/c---d.e",
  `app@${digest}`,
  `example.com/app:1@${digest}`,
  `app:${"t".repeat(128)}`,
])("takes %s", (image) => {
  expect(imageProblem(image)).toBeUndefined();
});

it.each([
  ["App:1", "lower case"],
  ["example.com/Team/app", "lower case"],
  ["app:", "tag is empty"],
  ["app:1+build", "its tag must"],
  ["app:-1", "its tag must"],
  [`app:${"t".repeat(129)}`, "its tag must"],
  ["app:1:2", "[registry/]repository"],
  ["<image>", "[registry/]repository"],
  ["app-", "[registry/]repository"],
  ["example.com:port/app", "[registry/]repository"],
  ["/app", "empty"],
  ["example.com//app", "empty"],
  [":1", "empty"],
  ["https://example.com/app", "scheme"],
  ["app@sha256:abc", "its digest"],
  ["app@1.2", "its digest"],
  ["0a".repeat(32), "must follow a repository"],
  [`example.com/${"a".repeat(256)}`, "at most 255"],
])("refuses %s", (image, why) => {
  expect(imageProblem(image)).toContain(why);
});
