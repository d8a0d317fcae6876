/**
 * OpenAPI does not say whether the server can tell `0`, `""` or `{}` from an absent field, yet verdicts depend on it.
 * The server's program does: Go keeps a description of every struct in it. This reads those from a 64-bit ELF file.
 */
import type { FieldRecord } from "../snapshot.js";

export type ZeroFacts = Map<string, NonNullable<FieldRecord["zero"]>>;

// Offsets and codes of Go's run-time type descriptions.
const at = { flags: 20, kind: 23, name: 40, fields: 56, fieldCount: 64, packagePath: 80, end: 96 };
const fieldSize = 24;
const kinds = { pointer: 22, struct: 25 };
const hasPackagePath = 1;
const hasTag = 2;

interface Section {
  readonly address: number;
  readonly bytes: Buffer;
}

function typeSection(program: Buffer): Section {
  if (program.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") {
    throw new Error("kube-apiserver is not a 64-bit Linux program; add this release on Linux, or with --openapi");
  }
  const word = (offset: number): number => Number(program.readBigUInt64LE(offset));
  const header = (index: number): number => word(0x28) + index * 64;
  const names = word(header(program.readUInt16LE(0x3e)) + 24);
  const sections = new Map<string, Section>();
  for (let index = 0; index < program.readUInt16LE(0x3c); index++) {
    const start = names + program.readUInt32LE(header(index));
    const offset = word(header(index) + 24);
    sections.set(program.toString("latin1", start, program.indexOf(0, start)), {
      address: word(header(index) + 16),
      bytes: program.subarray(offset, offset + word(header(index) + 32)),
    });
  }
  const isPositionIndependent = program.readUInt16LE(0x10) === 3;
  const section = sections.get(isPositionIndependent ? ".data.rel.ro" : ".rodata");
  if (!section) throw new Error("kube-apiserver has no section of Go types");
  return section;
}

/** A name, then perhaps a struct tag. Lengths are varints, or two bytes before Go 1.17. */
function readName(bytes: Buffer, start: number): { name: string; tag: string } {
  const isOld = bytes[start + 1] === 0;
  let offset = start + 1;
  const next = (): string => {
    const [first = 0, second = 0] = bytes.subarray(offset, offset + 2);
    const isLong = isOld || first > 127;
    const length = isOld ? first * 256 + second : isLong ? first - 128 + second * 128 : first;
    offset += (isLong ? 2 : 1) + length;
    return bytes.toString("utf8", offset - length, offset);
  };
  return { name: next(), tag: (bytes[start] ?? 0) & hasTag ? next() : "" };
}

/** For each field of each struct, by OpenAPI's name for the struct: how the server treats its zero value. */
export function readZeroFacts(program: Buffer): Map<string, ZeroFacts> {
  const { address, bytes } = typeSection(program);
  const pointer = (offset: number): number => Number(bytes.readBigUInt64LE(offset)) - address;
  const kindAt = (type: number): number => (bytes[type + at.kind] ?? 0) & 31;

  const fieldsOf = (type: number, facts: ZeroFacts): ZeroFacts => {
    for (let index = 0; index < bytes.readUInt32LE(type + at.fieldCount); index++) {
      const field = pointer(type + at.fields) + index * fieldSize;
      const fieldType = pointer(field + 8);
      const [name, ...options] = /json:"([^"]*)"/.exec(readName(bytes, pointer(field)).tag)?.[1]?.split(",") ?? [];
      const isStruct = kindAt(fieldType) === kinds.struct;
      if (name === "" && isStruct) fieldsOf(fieldType, facts);
      if (!name) continue;
      const isOmitted = options.includes("omitzero") || (options.includes("omitempty") && !isStruct);
      facts.set(name, kindAt(fieldType) === kinds.pointer ? "distinct" : isOmitted ? "omitted" : "written");
    }
    return facts;
  };

  const structs = new Map<string, ZeroFacts>();
  for (let type = 0; type + at.end <= bytes.length; type += 8) {
    const isNamedStruct = kindAt(type) === kinds.struct && (bytes[type + at.flags] ?? 0) & hasPackagePath;
    if (!isNamedStruct || pointer(type + at.fields) !== type + at.end) continue;
    const packagePath = readName(bytes, bytes.readInt32LE(type + at.packagePath)).name;
    const [, inKubernetes] = /^(?:.*\/vendor\/)?k8s\.io\/(.+)$/.exec(packagePath) ?? [];
    if (!inKubernetes) continue;
    const name = readName(bytes, bytes.readInt32LE(type + at.name))
      .name.split(".")
      .at(-1);
    structs.set(`io.k8s.${inKubernetes.replaceAll("/", ".")}.${name}`, fieldsOf(type, new Map()));
  }
  if (!structs.has("io.k8s.api.core.v1.Pod")) throw new Error("the Go types in kube-apiserver have an unknown layout");
  return structs;
}
