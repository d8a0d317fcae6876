import {
  all,
  type Check,
  each,
  fields,
  firstOf,
  must,
  oneOf,
  orEmpty,
  present,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";

interface Path<Backend> {
  backend?: Backend;
  path?: string;
  pathType?: string;
}

const absolute: Check<string> = must((path) => path.startsWith("/"), 'must begin with "/"');

const unambiguous: Check<string> = must(
  (path) => !/\/\/|\/\.\.?(?:\/|$)|%2f/i.test(path),
  'must hold no "//", no "." or ".." segment and no "%2F", unless pathType is ImplementationSpecific',
);

/** The `http` of a rule. Versions of Ingress differ only in how they write a backend. */
export function httpPaths<Backend extends object>(backend: Check<Backend>): Check<{ paths?: Path<Backend>[] }> {
  const path: Check<Path<Backend>> = firstOf(
    fields({ pathType: present }),
    all(
      fields({ pathType: oneOf("Exact", "ImplementationSpecific", "Prefix"), backend }),
      when(
        ({ pathType }) => pathType === "Exact" || pathType === "Prefix",
        fields({ path: orEmpty(all(absolute, unambiguous)) }),
      ),
      when(({ pathType }) => pathType === "ImplementationSpecific", fields({ path: absolute })),
    ),
  );
  return fields({ paths: requiredAnd(each(path)) });
}
