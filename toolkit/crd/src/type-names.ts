/** Each type `T` is exported under all of these names. */
const FORMS = ["", "Patch", "Schema", "PatchSchema"];

/** Keeps the names in one generated module apart. A name that is taken gets a number. */
export class TypeNames {
  // In lower case, since a kind's name also names a file, and some file systems ignore case.
  readonly #taken = new Set(["zodtype"]);

  claim(wanted: string): string {
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : `${wanted}${number}`;
      const forms = FORMS.map((form) => (name + form).toLowerCase());
      if (forms.some((form) => this.#taken.has(form))) continue;
      for (const form of forms) this.#taken.add(form);
      return name;
    }
  }
}
