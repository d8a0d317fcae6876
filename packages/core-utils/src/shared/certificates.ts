/** Certificates, their encodings and signer names, for Kubewright's other packages. */

export { readCertificate } from "../formats/certificate.js";
export { type DerElement, derDocument, derObjectId, derSequence, derTags, readDer } from "../formats/der.js";
export { type PemBlock, readPem } from "../formats/pem.js";
export { signerName } from "../formats/signer-name.js";
